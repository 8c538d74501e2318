- id: al-budur-al-zahira-abu-hafs-al-nashshar
  name:
    ar: البدور الزاهرة في القراءات العشر المتواترة
    en: al-Budur al-Zahira
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 923
      publisher: دار النوادر
      place: الكويت
      year: 1432/2011
      volumes: 4
  sources:
    - work: kashf
      at: 1/231
      for:
        - name
        - author
    - work: hadiyya
      at: 1/792
      for:
        - author
  review:
    status: model-labelled

- id: al-mukarrar-fi-ma-tawatara-min-al-qiraat-al-sab
  name:
    ar: المكرر في ما تواتر من القراءات السبع وتحرر
    en: al-Mukarrar fi ma Tawatara min al-Qira'at al-Sab
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 38080
      editor: أحمد محمود عبد السميع الشافعي الحفيان
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0938IbnQasimSirajDinNashshar.Mukarrar
  sources:
    - work: hadiyya
      at: 1/792
      for:
        - author
  review:
    status: model-labelled
