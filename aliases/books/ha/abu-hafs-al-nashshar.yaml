- id: al-budur-al-zahira-abu-hafs-al-nashshar
  name:
    ar: البدور الزاهرة في القراءات العشر المتواترة
    en: al-Budur al-Zahira
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 923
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
  ids:
    openiti: 0938IbnQasimSirajDinNashshar.Mukarrar
  review:
    status: model-labelled
