says:
  - according to
  - did
  - does
  - by
  - quote
  - quotes
  - quoted
  - cite
  - cites
  - cited
  - poet
  - scholar
  - jurist
  - historian
  - philosopher
  - theologian
  - grammarian
  - who was
  - who is
  - view of
  - views of
  - opinion of
  - position of
  - words of
  - works of
  - books of
  - writings of
  - poems of
  - fatwa of
  - compare
  - tell me about

transmits:
  - on the authority of

said:
  - say
  - says
  - said
  - write
  - writes
  - wrote
  - has written
  - argue
  - argues
  - argued
  - hold
  - holds
  - held
  - think
  - thinks
  - thought
  - narrates
  - narrated
  - relates
  - related
  - reports
  - reported
  - records
  - recorded
  - mention
  - mentions
  - mentioned
  - has mentioned
  - states
  - stated
  - explain
  - explains
  - explained
  - discuss
  - discusses
  - discussed
  - describe
  - describes
  - described
  - quotes
  - quoted
  - cites
  - graded
  - classed
  - considers
  - considered
  - claims
  - define
  - defines
  - was asked
  - transmits

blessed:
  - may Allah
  - may Allaah
  - may God
  - r.a.
  - a.r.

narrated:
  - transmitted by
  - compiled by
  - narrated in
  - agreed upon by

narrated-after:
  - with a sound chain
  - with a saheeh isnaad
  - with a sahih isnad

prophet:
  - peace and blessings
  - pbuh

book:
  - book
  - book of
  - kitab
  - kitaab
  - kitabu
  - kitabul
  - titled
  - entitled
  - treatise
  - end quote from
  - quoted from
  - author of
  - who wrote
  - edition of
  - translation of

within:
  - in
  - from
  - read
  - reading
  - open
  - study
  - studied
  - studying
  - check
  - write
  - wrote

found-in:
  - it says in
  - found in
  - stated in
  - mentioned in
  - appears in
  - search in
  - is it in

his:
  - his
  - her
  - his own
  - own

by:
  - by
  - of

and:
  - and
  - or
  - and also
  - and by

article:
  - the

indefinite:
  - a
  - an
  - any
  - every
  - each
  - some
  - many
  - most
  - non
  - my
  - your
  - our
  - this
  - classed as
  - ranked as
  - graded as
  - regarded as

subject:
  - about
  - regarding
  - concerning
  - ruling on
  - meaning of
  - what is

namesake:
  - hospital
  - university
  - college
  - school of
  - academy
  - institute
  - foundation
  - centre
  - center
  - street
  - road
  - avenue
  - square
  - mall
  - mosque
  - masjid
  - hotel
  - airport
  - station
  - prize
  - award
  - press
  - library
  - crater
  - surah
  - surat
  - sura
  - soorah
  - soorat
  - prophet
  - king
  - prince
  - sultan
  - president
  - mr
  - mrs
  - banu
  - bani
  - battle of
  - dar
  - daar
  - darul
  - maktabat

shelf:
  - books
  - works
  - literature
  - sources
  - texts
  - manuals
  - collections
  - treatises
  - genre
  - category
  - references
  - kutub
  - books of
  - books on
  - books about
  - books in
  - works of
  - works on
  - works about
  - sources on
  - sources of
  - texts on
  - manuals of
  - collections of

discipline:
  - fiqh
  - usul
  - ulum
  - mustalah
  - jurisprudence
  - sciences
  - law

school:
  - school
  - madhhab
  - madhab
  - mazhab

plural:
  - s
  - tes

possessive:
  - s

chapter:
  - book
  - chapter
  - kitab
  - kitaab
  - bab
  - baab

ibid:
  - ibid.
  - ibidem
  - op. cit.
  - loc. cit.

students-of:
  - students of
  - student of
  - pupils of
  - pupil of
  - disciples of
  - disciple of
  - studied under
  - studied with

students-after:
  - students
  - student
  - pupils
  - pupil
  - disciples

teachers-of:
  - teachers of
  - teacher of
  - shaykhs of
  - masters of
  - who taught

teachers-after:
  - teachers
  - teacher
  - shaykhs
  - masters

derived-from:
  - commentaries on
  - commentaries of
  - commentaries to
  - commentary on
  - commentary of
  - commentators on
  - glosses on
  - abridgements of
  - abridgments of
  - abridgement of
  - abridgment of
  - summaries of
  - explanations of
  - continuations of
  - books based on
  - works based on

derived-after:
  - commentaries
  - abridgements
  - abridgments

exclude:
  - other than
  - except
  - except for
  - apart from
  - aside from
  - besides
  - excluding
  - exclude
  - but not
  - not by
  - not from

everyday:
  - god
  - allah
  - prophet
  - prophets
  - messenger
  - islam
  - islamic
  - muslim
  - muslims
  - arab
  - arabs
  - arabic
  - persian
  - quran
  - koran
  - verse
  - verses
  - chapter
  - message
  - letter
  - letters
  - history
  - life
  - lives
  - law
  - laws
  - faith
  - belief
  - language
  - literature
  - poetry
  - poems
  - medicine
  - logic
  - philosophy
  - science
  - sciences
  - religion
  - religious
  - prayer
  - prayers
  - fasting
  - marriage
  - people
  - soul
  - love
  - death
  - sufi
  - sunni
  - shia
  - shiah
  - salafi
  - hadith
  - hadeeth
  - hadiths
  - sunnah
  - eid
  - dua

sura:
  - Quran
  - Koran
  - Psalms
  - Psalm
  - Genesis
  - Exodus
  - Matthew
hereafter:
  - hereafter
  - hereafter as
  - hereafter the
  - hereafter cited as
  - hereafter referred to as
  - hereafter referred to as the
  - hereafter abbreviated as
  - hereafter abbreviated
  - hereinafter
  - hereinafter referred to as
  - henceforth
  - henceforth the
  - henceforth cited as
  - henceforth referred to as
  - abbreviated as
  - abbreviated to
  - cited below as
  - cited hereafter as
formula:
  - agreed upon = الصحيحان
  - muttafaq alayh = الصحيحان
  - muttafaq alayhi = الصحيحان
  - muttafaqun alayh = الصحيحان
  - muttafaqun alayhi = الصحيحان
narrators:
  - the two shaykhs = الصحيحان
  - the four = السنن الأربعة
  - the five = الخمسة عند المحدثين
  - the six = الكتب الستة
issue:
  - issue
