- id: al-jawab-al-muharrar
  name:
    ar: الجواب المحرر لأحكام المنشط والمخدر
    en: al-Jawab al-Muharrar li-Ahkam al-Munashshit wa-l-Mukhaddir
    translit: al-Jawāb al-muḥarrar li-aḥkām al-munashshiṭ wa-al-mukhaddir
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/608
      for:
        - name
        - author
    - work: hadiyya
      at: 1/546
      for:
        - name
        - author
    - work: idah
      at: 1/372
      for:
        - name
        - author
    - work: kahhala
      at: 5/145
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithbat-sunnat-raf-al-yadayn-inda-al-ihram-wa
  name:
    ar: إثبات سنة رفع اليدين عند الإحرام والركوع والاعتدال والقيام من الركعتين
    en: Ithbat Sunnat Raf al-Yadayn inda al-Ihram wa-l-Ruku wa-l-I'tidal wa-l-Qiyam min al-Rak'atayn
    translit: Ithbāt sunnat rafʻ al-yadayn ʻinda al-iḥrām wa-al-rukūʻ wa-al-iʻtidāl wa-al-qiyām min al-rakʻatayn
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/545
      for:
        - name
        - author
    - work: idah
      at: 1/23
      for:
        - name
        - author
    - work: kahhala
      at: 5/145
      for:
        - name
        - author
  review:
    status: model-labelled
