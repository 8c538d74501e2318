- id: al-qawaid-al-sufiyya-muhammad-ibn-umar-al-ghamri
  name:
    ar: القواعد الصوفية لمحمد بن عمر الغمري
    en: al-Qawa'id al-Sufiyya li-Muhammad ibn Umar al-Ghamri
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 11/77
      for:
        - name
        - author
    - work: hadiyya
      at: 2/195
      for:
        - name
        - author
    - work: idah
      at: 2/242
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hukm-al-madbut-fi-tahrim-amal-qawm-lut
  name:
    ar: الحكم المضبوط في تحريم عمل قوم لوط
    en: al-Hukm al-Madbut fi Tahrim Amal Qawm Lut
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/195
      for:
        - name
        - author
    - work: kashf
      at: 1/674
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-unwan-fi-tahrim-muasharat-al-shubban-wa-l-niswan
  name:
    ar: العنوان في تحريم معاشرة الشبان والنسوان
    en: al-Unwan fi Tahrim Mu'asharat al-Shubban wa-l-Niswan
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/195
      for:
        - name
        - author
    - work: kashf
      at: 2/1176
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-intisar-li-tariq-al-akhyar
  name:
    ar: الانتصار لطريق الأخيار
    en: al-Intisar li-Tariq al-Akhyar
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/195
      for:
        - name
        - author
    - work: kashf
      at: 1/172
      for:
        - name
        - author
  review:
    status: model-labelled
