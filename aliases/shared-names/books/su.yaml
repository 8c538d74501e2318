- names:
    - السنن الكبرى
    - al-Sunan al-Kubra
  type: book
  ask:
    - al-sunan-al-kubra-al-bayhaqi
    - al-sunan-al-kubra-al-nasai

- names:
    - السنن الصغرى
    - al-Sunan al-Sughra
  type: book
  ask:
    - sunan-al-nasai
    - al-sunan-al-saghir-al-bayhaqi

- names:
    - السنة
    - al-Sunna
  type: book
  ask:
    - al-sunna-abd-allah-ibn-ahmad
    - al-sunna-ibn-abi-asim
    - al-sunna-al-khallal
    - al-sunna-al-marwazi

- names:
    - صورة الأرض
    - Surat al-Ard
  type: book
  ask:
    - surat-al-ard-ibn-hawqal
    - surat-al-ard-al-khwarizmi

- names:
    - السنة النبوية وحي
    - al-Sunna al-Nabawiyya Wahy
  type: book
  ask:
    - al-sunna-al-nabawiyya-wahy-khalil-ibn-ibrahim-mulla-khatir
    - al-sunna-al-nabawiyya-wahy-al-husayn-ibn-muhammad-ayt-said
    - al-sunna-al-nabawiyya-wahy-abu-lubaba-ibn-al-tahir-husayn
    - al-sunna-al-nabawiyya-wahy-shaykha-bint-mufarrij-al-mufarrij

- names:
    - السنة النبوية ومكانتها
    - al-Sunna al-Nabawiyya wa-Makanatuha
  type: book
  ask:
    - al-sunna-al-nabawiyya-wa-makanatuha-nur-bint-hasan-qarut
    - al-sunna-al-nabawiyya-wa-makanatuha-ruqayya-bint-nasr-allah-niyaz
    - al-sunna-al-nabawiyya-wa-makanatuha-muhammad-ibn-abd-allah-bajaman
