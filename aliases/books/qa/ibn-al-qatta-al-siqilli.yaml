- id: abniyat-al-asma-wa-al-afal-wa-al-masadir
  name:
    ar: أبنية الأسماء والأفعال والمصادر
    en: Abniyat al-Asma wa-l-Af'al wa-l-Masadir
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 18251
      editor: أحمد محمد عبد الدايم
      publisher: دار الكتب والوثائق القومية
      place: القاهرة
      year: 1999 CE
  sources:
    - work: kashf
      at: 1/4
      for:
        - name
        - author
    - work: zirikli
      at: ابن القطاع الصقلي
      for:
        - author
  review:
    status: model-labelled

- id: al-afal-ibn-al-qatta-al-siqilli
  name:
    ar: الأفعال
    en: al-Af'al
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 12050
      publisher: عالم الكتب
      year: 1403/1983
      volumes: 3
  ids:
    openiti: 0515IbnQattac.Afcal
  sources:
    - work: kahhala
      at: 7/52
      for:
        - name
        - author
    - work: zirikli
      at: ابن القطاع الصقلي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-khatira-fi-shuara-al-jazira
  name:
    ar: الدرة الخطيرة في شعراء الجزيرة
    en: al-Durra al-Khatira fi Shu'ara al-Jazira
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5424
  ids:
    openiti: 0515IbnQattac.DurraKhatira
  sources:
    - work: kashf
      at: 1/739
      for:
        - author
    - work: hadiyya
      at: 1/695
      for:
        - author
  review:
    status: model-labelled

- id: al-shafi-fi-ilm-al-qawafi
  name:
    ar: الشافي في علم القوافي
    en: al-Shafi fi Ilm al-Qawafi
    translit: al-Shāfī fī ʻilm al-qawāfī
  genres:
    - prosody
  prominence: 2
  sources:
    - work: kashf
      at: 2/1023
      for:
        - name
        - author
    - work: hadiyya
      at: 1/695
      for:
        - name
        - author
    - work: kahhala
      at: 7/52
      for:
        - name
        - author
    - work: tdv
      at: ibnul-katta-es-sikilli
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faraid-al-shudhur-wa-qalaid-al-nuhur
  name:
    ar: فرائد الشذور وقلائد النحور
    en: Fara'id al-Shudhur wa-Qala'id al-Nuhur
    translit: Farāʼid al-shudhūr wa-qalāʼid al-nuḥūr
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/695
      for:
        - name
        - author
    - work: kahhala
      at: 7/52
      for:
        - name
        - author
    - work: tdv
      at: ibnul-katta-es-sikilli
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arud-al-bari
  name:
    ar: العروض البارع
    en: al-Arud al-Bari
    translit: al-ʻArūḍ al-bāriʻ
  genres:
    - prosody
  prominence: 2
  aliases:
    popular-name:
      - البارع في علم العروض
  sources:
    - work: hadiyya
      at: 1/695
      for:
        - name
        - author
    - work: idah
      at: 2/100
      for:
        - name
        - author
    - work: zirikli
      at: ابن القطاع الصقلي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mulah-al-asriyya-ibn-al-qatta-al-siqilli
  name:
    ar: الملح العصرية
    en: al-Mulah al-Asriyya
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/695
      for:
        - name
        - author
    - work: kashf
      at: 2/1817
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-qisar-wa-asmaihim-wa-sifatihim
  name:
    ar: كتاب القصار وأسمائهم وصفاتهم
    en: Kitab al-Qisar wa-Asma'ihim wa-Sifatihim
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/695
      for:
        - author
    - work: kashf
      at: 2/1450
      for:
        - name
        - author
  review:
    status: model-labelled
