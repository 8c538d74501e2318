- id: al-kawakib-al-darari
  name:
    ar: الكواكب الدراري في شرح صحيح البخاري
    en: al-Kawakib al-Darari
    translit: al-Kawākib al-darārī fī sharḥ Ṣaḥīḥ al-Bukhārī
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - الكواكب الدراري
    popular-name:
      - شرح الكرماني
  editions:
    - shamela: 13605
      publisher: دار إحياء التراث العربي
      place: بيروت
      volumes: 25
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0786ShamsDinKirmani.Kawakib
  sources:
    - work: hadiyya
      at: 2/172
      for:
        - author
  review:
    status: model-labelled

- id: tahqiq-al-fawaid-al-ghiyathiyya
  name:
    ar: تحقيق الفوائد الغياثية
    en: Tahqiq al-Fawa'id al-Ghiyathiyya
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 17458
  relations:
    commentary-on:
      - al-fawaid-al-ghiyathiyya
  ids:
    openiti: 0786ShamsDinKirmani.TahqiqFawaid
  sources:
    - work: hadiyya
      at: 2/172
      for:
        - author
  review:
    status: model-labelled

- id: risala-fi-masalat-al-kuhl-li-shams-al-din-al-kirmani
  name:
    ar: رسالة في مسألة الكحل لشمس الدين الكرماني
    en: Risala fi Mas'alat al-Kuhl li-Shams al-Din al-Kirmani
    translit: Risālah fī masʼalat al-kuḥl li-Shams al-Dīn al-Kirmānī
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/172
      for:
        - name
        - author
    - work: kahhala
      at: 12/129
      for:
        - name
        - author
    - work: tdv
      at: kirmani-semseddin
      for:
        - name
        - author
  review:
    status: model-labelled
