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

- id: al-fath-al-mubin-fi-ahkam-tabarru-al-madin
  name:
    ar: الفتح المبين في أحكام تبرع المدين
    en: al-Fath al-Mubin fi Ahkam Tabarru al-Madin
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/145
      for:
        - name
        - author
    - work: hadiyya
      at: 1/546
      for:
        - name
        - author
    - work: idah
      at: 2/171
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adilla-al-wadiha
  name:
    ar: الأدلة الواضحة في الجهر بالبسملة وأنها من الفاتحة
    en: al-Adilla al-Wadiha fi al-Jahr bi-l-Basmala wa-Annaha min al-Fatiha
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 5/145
      for:
        - name
        - author
    - work: hadiyya
      at: 1/545
      for:
        - name
        - author
    - work: idah
      at: 1/52
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukhba-fi-al-ukhuwwa-wa-l-suhba
  name:
    ar: النخبة في الأخوة والصحبة
    en: al-Nukhba fi al-Ukhuwwa wa-l-Suhba
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 5/145
      for:
        - name
        - author
    - work: hadiyya
      at: 1/546
      for:
        - name
        - author
    - work: idah
      at: 2/632
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nuqul-al-adhba-al-maina-al-mustafad-minha-hukm-bay-al-ina
  name:
    ar: النقول العذبة المعينة المستفاد منها حكم بيع العينة
    en: al-Nuqul al-Adhba al-Ma'ina al-Mustafad minha Hukm Bay al-Ina
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/546
      for:
        - name
        - author
    - work: kashf
      at: 2/1976
      for:
        - name
        - author
  review:
    status: model-labelled
