- id: al-talqin-li-ibn-suraqa-al-amiri
  name:
    ar: التلقين لابن سراقة العامري
    en: al-Talqin li-Ibn Suraqa al-Amiri
    translit: al-Talqīn li-Ibn Surāqah al-ʻĀmirī
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 1/481
      for:
        - name
        - author
    - work: hadiyya
      at: 2/60
      for:
        - name
        - author
  review:
    status: model-labelled
