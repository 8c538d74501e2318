- id: fiqh-al-quran
  name:
    ar: فقه القرآن
    en: Fiqh al-Qur'an
  genres:
    - jafari-fiqh
    - tafsir
  prominence: 2
  sources:
    - work: idah
      at: 2/200
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kharaij-wa-al-jaraih
  name:
    ar: الخرائج والجرائح
    en: al-Khara'ij wa-l-Jara'ih
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/392
      for:
        - author
  review:
    status: model-labelled
