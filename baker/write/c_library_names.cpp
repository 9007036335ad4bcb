// The lists are what g++ finds in the ISO C and POSIX headers of glibc 2.36, with some later
// additions: the macros that -dM prints, and each word for which `namespace word {}` is refused.
#include "write/c_library_names.hpp"

#include "model/text.hpp"

#include <algorithm>
#include <array>

namespace baker {
namespace {

constexpr std::string_view macros =
    " AF_DECnet L_ctermid L_cuserid L_tmpnam PF_DECnet P_tmpdir assert basename complex d_fileno"
    " errno h_addr h_errno ifa_broadaddr ifa_dstaddr ifc_buf ifc_req ifr_addr ifr_bandwidth"
    " ifr_broadaddr ifr_data ifr_dstaddr ifr_flags ifr_hwaddr ifr_ifindex ifr_map ifr_metric"
    " ifr_mtu ifr_name ifr_netmask ifr_newname ifr_qlen ifr_slave imaginary math_errhandling"
    " msg_cbytes no_argument noreturn offsetof optional_argument required_argument s6_addr"
    " s6_addr16 s6_addr32 sa_handler sa_sigaction setjmp si_addr si_addr_lsb si_arch si_band"
    " si_call_addr si_fd si_int si_lower si_overrun si_pid si_pkey si_ptr si_status si_stime"
    " si_syscall si_timerid si_uid si_upper si_utime si_value sigev_notify_attributes"
    " sigev_notify_function st_atime st_ctime st_mtime stderr stdin stdout ";

constexpr std::string_view math_constants =
    " M_1_PI M_2_PI M_2_SQRTPI M_E M_LN10 M_LN2 M_LOG10E M_LOG2E M_PI M_PI_2 M_PI_4 M_SQRT1_2"
    " M_SQRT2 ";

constexpr std::string_view math_functions =
    " acos acosh acospi asin asinh asinpi atan atan2 atan2pi atanh atanpi cabs cacos cacosh"
    " canonicalize carg casin casinh catan catanh cbrt ccos ccosh ceil cexp cimag clog clog10"
    " compoundn conj copysign cos cosh cospi cpow cproj creal csin csinh csqrt ctan ctanh drem"
    " erf erfc exp exp10 exp10m1 exp2 exp2m1 expm1 fabs fdim finite floor fma fmax fmaximum"
    " fmaximum_mag fmaximum_mag_num fmaximum_num fmaxmag fmin fminimum fminimum_mag"
    " fminimum_mag_num fminimum_num fminmag fmod frexp fromfp fromfpx gamma getpayload hypot"
    " ilogb isinf isnan j0 j1 jn ldexp lgamma llogb llrint llround log log10 log10p1 log1p log2"
    " log2p1 logb logp1 lrint lround modf nan nearbyint nextafter nextdown nexttoward nextup pow"
    " pown powr remainder remquo rint rootn round roundeven rsqrt scalb scalbln scalbn setpayload"
    " setpayloadsig significand sin sincos sinh sinpi sqrt tan tanh tanpi tgamma totalorder"
    " totalordermag trunc ufromfp ufromfpx y0 y1 yn ";

constexpr std::array global_prefixes{"inet6_", "posix_", "pthread_", "stdc_"};

constexpr std::string_view globals =
    " Dl_info Dl_serinfo Dl_serpath Lmid_t TCP_CA_Disorder TCP_CA_Loss TCP_CA_Open"
    " TCP_CA_Recovery a64l abort abs accept accept4 access acct active_reg_t addrinfo addseverity"
    " adjtime aio_cancel aio_cancel64 aio_error aio_error64 aio_fsync aio_fsync64 aio_init"
    " aio_read aio_read64 aio_return aio_return64 aio_suspend aio_suspend64 aio_write aio_write64"
    " aiocb aiocb64 aioinit alarm aligned_alloc alloca alphasort alphasort64 arc4random"
    " arc4random_buf arc4random_uniform asctime asctime_r asprintf at_quick_exit atexit atof atoi"
    " atol atoll bcmp bcopy bind bind_textdomain_codeset bindresvport bindresvport6"
    " bindtextdomain blkcnt64_t blkcnt_t blksize_t brk bsearch btowc bzero c16rtomb c32rtomb"
    " c8rtomb caddr_t call_once calloc canonicalize_file_name catclose catgets catopen cc_t"
    " cfgetispeed cfgetospeed cfmakeraw cfsetispeed cfsetospeed cfsetspeed chdir chmod chown"
    " chroot clearenv clearerr clearerr_unlocked clock clock_adjtime clock_getcpuclockid"
    " clock_getres clock_gettime clock_nanosleep clock_settime clock_t clockid_t clone close"
    " close_range closedir closefrom closelog cmsghdr cnd_broadcast cnd_destroy cnd_init"
    " cnd_signal cnd_t cnd_timedwait cnd_wait comparison_fn_t confstr connect"
    " cookie_close_function_t cookie_io_functions_t cookie_read_function_t cookie_seek_function_t"
    " cookie_write_function_t copy_file_range cpu_set_t creat creat64 crypt ctermid ctime ctime_r"
    " cuserid daddl daddr_t daemon daylight dcgettext dcngettext ddivl dev_t dfmal dgettext"
    " difftime dirent dirent64 dirfd dirname div div_t dl_find_object dladdr dladdr1 dlclose"
    " dlerror dlinfo dlmopen dlopen dlsym dlvsym dmull dngettext double_t dprintf drand48"
    " drand48_data drand48_r dsqrtl dsubl dup dup2 dup3 duplocale dysize eaccess ecvt ecvt_r"
    " endgrent endhostent endnetent endnetgrent endorder endprotoent endpwent endrpcent"
    " endservent endusershell endutxent entry erand48 erand48_r error_t euidaccess execl execle"
    " execlp execv execve execveat execvp execvpe exit explicit_bzero f32addf128 f32addf32x"
    " f32addf64 f32addf64x f32divf128 f32divf32x f32divf64 f32divf64x f32fmaf128 f32fmaf32x"
    " f32fmaf64 f32fmaf64x f32mulf128 f32mulf32x f32mulf64 f32mulf64x f32sqrtf128 f32sqrtf32x"
    " f32sqrtf64 f32sqrtf64x f32subf128 f32subf32x f32subf64 f32subf64x f32xaddf128 f32xaddf64"
    " f32xaddf64x f32xdivf128 f32xdivf64 f32xdivf64x f32xfmaf128 f32xfmaf64 f32xfmaf64x"
    " f32xmulf128 f32xmulf64 f32xmulf64x f32xsqrtf128 f32xsqrtf64 f32xsqrtf64x f32xsubf128"
    " f32xsubf64 f32xsubf64x f64addf128 f64addf64x f64divf128 f64divf64x f64fmaf128 f64fmaf64x"
    " f64mulf128 f64mulf64x f64sqrtf128 f64sqrtf64x f64subf128 f64subf64x f64xaddf128 f64xdivf128"
    " f64xfmaf128 f64xmulf128 f64xsqrtf128 f64xsubf128 f_owner_ex faccessat fadd faddl fallocate"
    " fallocate64 fchdir fchmod fchmodat fchown fchownat fclose fcloseall fcntl fcntl64 fcvt"
    " fcvt_r fd_mask fd_set fdatasync fdiv fdivl fdopen fdopendir feclearexcept fedisableexcept"
    " feenableexcept fegetenv fegetexcept fegetexceptflag fegetmode fegetround feholdexcept"
    " femode_t fenv_t feof feof_unlocked feraiseexcept ferror ferror_unlocked fesetenv"
    " fesetexcept fesetexceptflag fesetmode fesetround fetestexcept fetestexceptflag feupdateenv"
    " fexcept_t fexecve fflush fflush_unlocked ffma ffmal ffs ffsl ffsll fgetc fgetc_unlocked"
    " fgetgrent fgetgrent_r fgetpos fgetpos64 fgetpwent fgetpwent_r fgets fgets_unlocked fgetwc"
    " fgetwc_unlocked fgetws fgetws_unlocked file_handle fileno fileno_unlocked float_t flock"
    " flock64 flockfile fmemopen fmtmsg fmul fmull fnmatch fopen fopen64 fopencookie fork"
    " fpathconf fpclassify fpos64_t fpos_t fpregset_t fprintf fputc fputc_unlocked fputs"
    " fputs_unlocked fputwc fputwc_unlocked fputws fputws_unlocked fread fread_unlocked free"
    " freeaddrinfo freelocale freopen freopen64 fsblkcnt64_t fsblkcnt_t fscanf fseek fseeko"
    " fseeko64 fsetpos fsetpos64 fsfilcnt64_t fsfilcnt_t fsid_t fsqrt fsqrtl fstat fstat64"
    " fstatat fstatat64 fstatvfs fstatvfs64 fsub fsubl fsync ftell ftello ftello64 ftok ftruncate"
    " ftruncate64 ftrylockfile ftw ftw64 funlockfile futimens futimes futimesat fwide fwprintf"
    " fwrite fwrite_unlocked fwscanf gai_cancel gai_error gai_strerror gai_suspend gaicb gcvt"
    " get_current_dir_name getaddrinfo getaddrinfo_a getc getc_unlocked getchar getchar_unlocked"
    " getcpu getcwd getdate getdate_err getdate_r getdelim getdents64 getdirentries"
    " getdirentries64 getdomainname getdtablesize getegid getentropy getenv geteuid getgid"
    " getgrent getgrent_r getgrgid getgrgid_r getgrnam getgrnam_r getgrouplist getgroups"
    " gethostbyaddr gethostbyaddr_r gethostbyname gethostbyname2 gethostbyname2_r gethostbyname_r"
    " gethostent gethostent_r gethostid gethostname getipv4sourcefilter getitimer getline"
    " getloadavg getlogin getlogin_r getnameinfo getnetbyaddr getnetbyaddr_r getnetbyname"
    " getnetbyname_r getnetent getnetent_r getnetgrent getnetgrent_r getopt getopt_long"
    " getopt_long_only getpagesize getpass getpeername getpgid getpgrp getpid getppid getpriority"
    " getprotobyname getprotobyname_r getprotobynumber getprotobynumber_r getprotoent"
    " getprotoent_r getpt getpw getpwent getpwent_r getpwnam getpwnam_r getpwuid getpwuid_r"
    " getresgid getresuid getrlimit getrlimit64 getrpcbyname getrpcbyname_r getrpcbynumber"
    " getrpcbynumber_r getrpcent getrpcent_r getrusage getservbyname getservbyname_r"
    " getservbyport getservbyport_r getservent getservent_r getsid getsockname getsockopt"
    " getsourcefilter getsubopt gettext gettid gettimeofday getuid getumask getusershell getutmp"
    " getutmpx getutxent getutxid getutxline getw getwc getwc_unlocked getwchar getwchar_unlocked"
    " getwd gid_t glob glob64 glob64_t glob_pattern_p glob_t globfree globfree64 gmtime gmtime_r"
    " grantpt greg_t gregset_t group group_filter group_member group_req group_source_req gsignal"
    " hcreate hcreate_r hdestroy hdestroy_r herror hostent hsearch hsearch_data hsearch_r"
    " hstrerror htonl htons iconv iconv_close iconv_open iconv_t id_t idtype_t if_freenameindex"
    " if_indextoname if_nameindex if_nametoindex iface ifaddr ifconf ifmap ifreq imaxabs imaxdiv"
    " imaxdiv_t in6_addr in6_pktinfo in6addr_any in6addr_loopback in_addr in_addr_t in_pktinfo"
    " in_port_t index inet_addr inet_aton inet_lnaof inet_makeaddr inet_net_ntop inet_net_pton"
    " inet_neta inet_netof inet_network inet_nsap_addr inet_nsap_ntoa inet_ntoa inet_ntop"
    " inet_pton initgroups initstate initstate_r innetgr ino64_t ino_t insque int16_t int32_t"
    " int64_t int8_t int_fast16_t int_fast32_t int_fast64_t int_fast8_t int_least16_t"
    " int_least32_t int_least64_t int_least8_t intmax_t intptr_t ioctl iovec ip6_mtuinfo ip_mreq"
    " ip_mreq_source ip_mreqn ip_msfilter ip_opts ipc_perm ipv6_mreq iruserok iruserok_af isalnum"
    " isalnum_l isalpha isalpha_l isascii isatty isblank isblank_l iscanonical iscntrl iscntrl_l"
    " isctype isdigit isdigit_l iseqsig isfdtype isfinite isgraph isgraph_l isgreater"
    " isgreaterequal isless islessequal islessgreater islower islower_l isnormal isprint"
    " isprint_l ispunct ispunct_l issignaling isspace isspace_l isunordered isupper isupper_l"
    " iswalnum iswalnum_l iswalpha iswalpha_l iswblank iswblank_l iswcntrl iswcntrl_l iswctype"
    " iswctype_l iswdigit iswdigit_l iswgraph iswgraph_l iswlower iswlower_l iswprint iswprint_l"
    " iswpunct iswpunct_l iswspace iswspace_l iswupper iswupper_l iswxdigit iswxdigit_l isxdigit"
    " isxdigit_l iszero itimerspec itimerval jmp_buf jrand48 jrand48_r key_t kill killpg l64a"
    " labs lchmod lchown lcong48 lcong48_r lconv ldiv ldiv_t leaf lerp lfind lgamma_r"
    " lgammaf128_r lgammaf32_r lgammaf32x_r lgammaf64_r lgammaf64x_r lgammaf_r lgammal_r linger"
    " link link_map linkat lio_listio lio_listio64 listen llabs lldiv lldiv_t locale_t localeconv"
    " localtime localtime_r lockf lockf64 loff_t longjmp lrand48 lrand48_r lsearch lseek lseek64"
    " lstat lstat64 lutimes madvise mallinfo mallinfo2 malloc malloc_info malloc_stats"
    " malloc_trim malloc_usable_size mallopt max_align_t mblen mbrlen mbrtoc16 mbrtoc32 mbrtoc8"
    " mbrtowc mbsinit mbsnrtowcs mbsrtowcs mbstate_t mbstowcs mbtowc mcontext_t memalign memccpy"
    " memchr memcmp memcpy memfd_create memfrob memmem memmove mempcpy memrchr memset mincore"
    " mkdir mkdirat mkdtemp mkfifo mkfifoat mknod mknodat mkostemp mkostemp64 mkostemps"
    " mkostemps64 mkstemp mkstemp64 mkstemps mkstemps64 mktemp mktime mlock mlock2 mlockall mmap"
    " mmap64 mmsghdr mode_t mprotect mq_attr mq_close mq_getattr mq_notify mq_open mq_receive"
    " mq_send mq_setattr mq_timedreceive mq_timedsend mq_unlink mqd_t mrand48 mrand48_r mremap"
    " msgbuf msgctl msgget msghdr msginfo msglen_t msgqnum_t msgrcv msgsnd msqid_ds msync"
    " mtx_destroy mtx_init mtx_lock mtx_plain mtx_recursive mtx_t mtx_timed mtx_timedlock"
    " mtx_trylock mtx_unlock munlock munlockall munmap name_to_handle_at nanosleep netent"
    " newlocale nfds_t nftw nftw64 ngettext nice nl_catd nl_item nl_langinfo nl_langinfo_l"
    " nlink_t nrand48 nrand48_r ntohl ntohs nullptr_t obstack obstack_printf obstack_vprintf"
    " off64_t off_t on_exit once_flag open open64 open_by_handle_at open_memstream"
    " open_wmemstream openat openat64 opendir openlog optarg opterr optind option optopt"
    " osockaddr passwd pathconf pause pclose perror pid_t pipe pipe2 pkey_alloc pkey_free"
    " pkey_get pkey_mprotect pkey_set poll pollfd popen postorder ppoll pread pread64 preadv"
    " preadv2 preadv64 preadv64v2 preorder printf prlimit prlimit64 process_madvise"
    " process_mrelease process_vm_readv process_vm_writev profil program_invocation_name"
    " program_invocation_short_name protoent pselect psiginfo psignal ptrdiff_t ptsname ptsname_r"
    " putc putc_unlocked putchar putchar_unlocked putenv putgrent putpwent puts pututxline putw"
    " putwc putwc_unlocked putwchar putwchar_unlocked pvalloc pwrite pwrite64 pwritev pwritev2"
    " pwritev64 pwritev64v2 qecvt qecvt_r qelem qfcvt qfcvt_r qgcvt qsort qsort_r quad_t"
    " quick_exit raise rand rand_r random random_data random_r rawmemchr rcmd rcmd_af"
    " re_compile_fastmap re_compile_pattern re_dfa_t re_match re_match_2 re_pattern_buffer"
    " re_registers re_search re_search_2 re_set_registers re_set_syntax re_syntax_options read"
    " readahead readdir readdir64 readdir64_r readdir_r readlink readlinkat readv realloc"
    " reallocarray realpath recv recvfrom recvmmsg recvmsg reg_errcode_t reg_syntax_t regcomp"
    " regerror regex_t regexec regfree register_t regmatch_t regoff_t remap_file_pages remove"
    " remque rename renameat renameat2 revoke rewind rewinddir rexec rexec_af rindex rlim64_t"
    " rlim_t rlimit rlimit64 rmdir rpcent rpmatch rresvport rresvport_af rusage ruserok"
    " ruserok_af s_reg_t sa_family_t sbrk scandir scandir64 scandirat scandirat64 scanf"
    " sched_get_priority_max sched_get_priority_min sched_getaffinity sched_getcpu sched_getparam"
    " sched_getscheduler sched_param sched_rr_get_interval sched_setaffinity sched_setparam"
    " sched_setscheduler sched_yield secure_getenv seed48 seed48_r seekdir select sem_clockwait"
    " sem_close sem_destroy sem_getvalue sem_init sem_open sem_post sem_t sem_timedwait"
    " sem_trywait sem_unlink sem_wait sembuf semctl semget semid_ds seminfo semop semtimedop send"
    " sendmmsg sendmsg sendto servent setbuf setbuffer setdomainname setegid setenv seteuid"
    " setgid setgrent setgroups sethostent sethostid sethostname setipv4sourcefilter setitimer"
    " setlinebuf setlocale setlogin setlogmask setnetent setnetgrent setns setpgid setpgrp"
    " setpriority setprotoent setpwent setregid setresgid setresuid setreuid setrlimit"
    " setrlimit64 setrpcent setservent setsid setsockopt setsourcefilter setstate setstate_r"
    " settimeofday setuid setusershell setutxent setvbuf shm_info shm_open shm_unlink shmat"
    " shmatt_t shmctl shmdt shmget shmid_ds shminfo shutdown sig_atomic_t sig_t sigabbrev_np"
    " sigaction sigaddset sigaltstack sigandset sigblock sigcontext sigdelset sigdescr_np"
    " sigemptyset sigevent sigevent_t sigfillset siggetmask sighandler_t sighold sigignore"
    " siginfo_t siginterrupt sigisemptyset sigismember sigjmp_buf siglongjmp signal signbit"
    " signgam sigorset sigpause sigpending sigprocmask sigqueue sigrelse sigreturn sigset"
    " sigset_t sigsetmask sigstack sigsuspend sigtimedwait sigval sigval_t sigwait sigwaitinfo"
    " size_t sleep snprintf sockaddr sockaddr_in sockaddr_in6 sockaddr_storage sockaddr_un"
    " sockatmark socket socketpair socklen_t speed_t splice sprintf srand srand48 srand48_r"
    " srandom srandom_r sscanf ssignal ssize_t stack_t stat stat64 statvfs statvfs64 statx"
    " statx_timestamp stpcpy stpncpy strcasecmp strcasecmp_l strcasestr strcat strchr strchrnul"
    " strcmp strcoll strcoll_l strcpy strcspn strdup strerror strerror_l strerror_r"
    " strerrordesc_np strerrorname_np strfmon strfmon_l strfromd strfromf strfromf128 strfromf32"
    " strfromf32x strfromf64 strfromf64x strfroml strfry strftime strftime_l strlcat strlcpy"
    " strlen strncasecmp strncasecmp_l strncat strncmp strncpy strndup strnlen strpbrk strptime"
    " strptime_l strrchr strsep strsignal strspn strstr strtod strtod_l strtof strtof128"
    " strtof128_l strtof32 strtof32_l strtof32x strtof32x_l strtof64 strtof64_l strtof64x"
    " strtof64x_l strtof_l strtoimax strtok strtok_r strtol strtol_l strtold strtold_l strtoll"
    " strtoll_l strtoq strtoul strtoul_l strtoull strtoull_l strtoumax strtouq strverscmp strxfrm"
    " strxfrm_l suseconds_t swab swprintf swscanf symlink symlinkat sync sync_file_range syncfs"
    " syscall sysconf syslog system sysv_signal tcdrain tcflag_t tcflow tcflush tcgetattr"
    " tcgetpgrp tcgetsid tcp_ca_state tcp_cookie_transactions tcp_info tcp_md5sig tcp_repair_opt"
    " tcp_repair_window tcp_seq tcp_zerocopy_receive tcphdr tcsendbreak tcsetattr tcsetpgrp"
    " tdelete tdestroy tee telldir tempnam termio termios textdomain tfind tgkill thrd_busy"
    " thrd_create thrd_current thrd_detach thrd_equal thrd_error thrd_exit thrd_join thrd_nomem"
    " thrd_sleep thrd_start_t thrd_success thrd_t thrd_timedout thrd_yield time time_t timegm"
    " timelocal timer_create timer_delete timer_getoverrun timer_gettime timer_settime timer_t"
    " times timespec timespec_get timespec_getres timeval timex timezone tm tmpfile tmpfile64"
    " tmpnam tmpnam_r tms toascii tolower tolower_l toupper toupper_l towctrans towctrans_l"
    " towlower towlower_l towupper towupper_l truncate truncate64 tsearch tss_create tss_delete"
    " tss_dtor_t tss_get tss_set tss_t ttyname ttyname_r ttyslot twalk twalk_r tzname tzset"
    " u_char u_int u_int16_t u_int32_t u_int64_t u_int8_t u_long u_quad_t u_short ualarm"
    " ucontext_t ucred uid_t uint uint16_t uint32_t uint64_t uint8_t uint_fast16_t uint_fast32_t"
    " uint_fast64_t uint_fast8_t uint_least16_t uint_least32_t uint_least64_t uint_least8_t"
    " uintmax_t uintptr_t ulimit ulong umask uname ungetc ungetwc unlink unlinkat unlockpt"
    " unsetenv unshare updwtmpx useconds_t uselocale ushort usleep utimbuf utime utimensat utimes"
    " utmp utmpx utmpxname utsname va_list valloc vasprintf vdprintf versionsort versionsort64"
    " vfork vfprintf vfscanf vfwprintf vfwscanf vhangup vmsplice vprintf vscanf vsnprintf"
    " vsprintf vsscanf vswprintf vswscanf vsyslog vwprintf vwscanf wait wait3 wait4 waitid"
    " waitpid wcpcpy wcpncpy wcrtomb wcscasecmp wcscasecmp_l wcscat wcschr wcschrnul wcscmp"
    " wcscoll wcscoll_l wcscpy wcscspn wcsdup wcsftime wcsftime_l wcslcat wcslcpy wcslen"
    " wcsncasecmp wcsncasecmp_l wcsncat wcsncmp wcsncpy wcsnlen wcsnrtombs wcspbrk wcsrchr"
    " wcsrtombs wcsspn wcsstr wcstod wcstod_l wcstof wcstof128 wcstof128_l wcstof32 wcstof32_l"
    " wcstof32x wcstof32x_l wcstof64 wcstof64_l wcstof64x wcstof64x_l wcstof_l wcstoimax wcstok"
    " wcstol wcstol_l wcstold wcstold_l wcstoll wcstoll_l wcstombs wcstoq wcstoul wcstoul_l"
    " wcstoull wcstoull_l wcstoumax wcstouq wcswcs wcswidth wcsxfrm wcsxfrm_l wctob wctomb"
    " wctrans wctrans_l wctrans_t wctype wctype_l wctype_t wcwidth winsize wint_t wmemchr wmemcmp"
    " wmemcpy wmemmove wmempcpy wmemset wordexp wordexp_t wordfree wprintf write writev wscanf ";

/// Whether `word` is one of `stems` for some floating-point type, as sinf and M_PIl are.
bool is_math_name(std::string_view stems, std::string_view word) {
  constexpr std::array suffixes{"", "f", "l", "f32", "f32x", "f64", "f64x", "f128"};
  return std::ranges::any_of(suffixes, [&](std::string_view suffix) {
    return word.ends_with(suffix) && has_word(stems, word.substr(0, word.size() - suffix.size()));
  });
}

/// PRId64, SCNxPTR and the rest of <inttypes.h>.
bool is_format_macro(std::string_view word) {
  constexpr std::string_view widths =
      " 8 16 32 64 FAST8 FAST16 FAST32 FAST64 LEAST8 LEAST16 LEAST32 LEAST64 MAX PTR ";
  return (word.starts_with("PRI") || word.starts_with("SCN")) &&
         word.find_first_of("bdioux") == 3 && has_word(widths, word.substr(4));
}

}  // namespace

bool is_c_library_macro(std::string_view word) {
  return has_word(macros, word) || is_math_name(math_constants, word) || is_format_macro(word);
}

bool is_c_library_global(std::string_view word) {
  return has_word(globals, word) || is_math_name(math_functions, word) ||
         std::ranges::any_of(global_prefixes,
                             [&](std::string_view prefix) { return word.starts_with(prefix); });
}

}  // namespace baker
