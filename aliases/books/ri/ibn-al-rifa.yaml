- id: kifayat-al-nabih
  name:
    ar: كفاية النبيه في شرح التنبيه
    en: Kifayat al-Nabih
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - كفاية النبيه
  editions:
    - shamela: 14325
      editor: مجدي محمد سرور باسلوم
      publisher: دار الكتب العلمية
      year: 2009 CE
      volumes: 21
  relations:
    commentary-on:
      - al-tanbih-al-shirazi
  ids:
    openiti: 0710IbnRifca.Kifaya
  sources:
    - work: hadiyya
      at: 1/103
      for:
        - name
        - author
  review:
    status: model-labelled
