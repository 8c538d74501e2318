- id: al-adab-al-nafia
  name:
    ar: الآداب النافعة بالألفاظ المختارة الجامعة
    en: al-Adab al-Nafi'a
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5433
  ids:
    openiti: 0622IbnShamsKhilafa.AdabNafica
  sources:
    - work: idah
      at: 1/4
      for:
        - name
        - author
    - work: hadiyya
      at: 1/253
      for:
        - name
        - author
  review:
    status: model-labelled
