- names:
    - البخاري
    - al-Bukhari
  type: author
  default: al-bukhari
  others:
    - abd-al-aziz-al-bukhari
  reason: Al-Bukhari alone is the compiler of the Sahih.

- names:
    - البوصيري
    - al-Busiri
  type: author
  ask:
    - sharaf-al-din-al-busiri
    - shihab-al-din-al-busiri

- names:
    - إبراهيم بن علي بن أحمد
  type: author
  ask:
    - burhan-al-din-ibn-abd-al-haqq
    - al-bunasi

- names:
    - محمد بن إسماعيل بن إبراهيم
  type: author
  ask:
    - al-bukhari
    - abu-ishaq-zadah-asad-afandi

- names:
    - إبراهيم بن عبد الرحمن بن إبراهيم
  type: author
  ask:
    - burhan-al-din-ibn-al-firkah
    - ibrahim-ibn-al-hakim-al-dimashqi
