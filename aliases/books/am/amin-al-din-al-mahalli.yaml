- id: al-jawhara-al-farida
  name:
    ar: الجوهرة الفريدة في قافية القصيدة
    en: al-Jawhara al-Farida fi Qafiyat al-Qasida
    translit: al-Jawharah al-farīdah fī qāfiyat al-qaṣīdah
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kashf
      at: 1/621
      for:
        - name
        - author
    - work: hadiyya
      at: 2/132
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-alil-fi-ilm-al-khalil
  name:
    ar: شفاء العليل في علم الخليل
    en: Shifa al-Alil fi Ilm al-Khalil
  genres:
    - prosody
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/132
      for:
        - name
        - author
    - work: kashf
      at: 2/1051
      for:
        - name
        - author
  review:
    status: model-labelled
