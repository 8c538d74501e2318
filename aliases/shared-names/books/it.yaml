- names:
    - الاعتبار
    - al-I'tibar
  type: book
  ask:
    - al-itibar-usama-ibn-munqidh
    - al-itibar-fi-al-nasikh-wa-al-mansukh

- names:
    - الاتباع
    - al-Itba
  type: book
  ask:
    - al-ittiba-ibn-abi-al-izz
    - al-itba-abu-al-tayyib-al-lughawi
    - al-itba-abu-ali-al-qali
    - al-itba-al-suyuti

- names:
    - الاعتقاد
    - al-I'tiqad
  type: book
  default: al-itiqad-al-bayhaqi
  others:
    - al-itiqad-ibn-abi-yala
    - al-itiqad-li-al-ustuwai
    - al-itiqad-li-al-raghib-al-isfahani
  reason: This book is much better known than the other of that title.

- names:
    - اعتماد دعوة الشيخ محمد بن عبد الوهاب على الكتاب والسنة
  type: book
  ask:
    - itimad-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab-salih-ibn-abd-al-rahman-al-atram
    - itimad-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab-manna-al-qattan
    - itimad-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab

- names:
    - I'timad Da'wat al-Shaykh Muhammad ibn Abd al-Wahhab
  type: book
  ask:
    - itimad-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab-salih-ibn-abd-al-rahman-al-atram
    - itimad-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab-manna-al-qattan
    - itimad-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab

- names:
    - الاعتماد في الاعتقاد
    - al-I'timad fi al-I'tiqad
  type: book
  ask:
    - al-itimad-fi-al-itiqad
    - al-itimad-fi-al-itiqad-abu-al-mahasin-al-qawuqji

- names:
    - الإتحافات السنية بالأحاديث القدسية
    - al-Ithafat al-Saniyya
  type: book
  default: al-ithafat-al-saniyya
  others:
    - al-ithafat-al-saniyya-fi-al-ahadith-al-qudsiyya
  reason: This book is much better known than the other of that title.
