- id: al-jana-al-dani-ala-muqaddimat-al-zanjani
  name:
    ar: الجنى الداني على مقدمة الزنجاني
    en: al-Jana al-Dani ala Muqaddimat al-Zanjani
    translit: al-Janá al-dānī ʻalá Muqaddimat al-Zanjānī
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/557
      for:
        - name
        - author
    - work: idah
      at: 1/370
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talqih-al-afham
  name:
    ar: تلقيح الأفهام في وصايا خير الأنام
    en: Talqih al-Afham fi Wasaya Khayr al-Anam
    translit: Talqīḥ al-afhām fī waṣāyā khayr al-anām
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/557
      for:
        - name
        - author
    - work: idah
      at: 1/320
      for:
        - name
        - author
    - work: kahhala
      at: 5/140
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-latif-fi-sharh-muqaddimat-al-tasrif
  name:
    ar: فتح اللطيف في شرح مقدمة التصريف
    en: Fath al-Latif fi Sharh Muqaddimat al-Tasrif
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 5/140
      for:
        - name
        - author
    - work: hadiyya
      at: 1/557
      for:
        - name
        - author
    - work: idah
      at: 2/170
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faraid-al-fawaid-wa-qalaid-al-kharaid
  name:
    ar: فرائد الفوائد وقلائد الخرائد
    en: Fara'id al-Fawa'id wa-Qala'id al-Khara'id
  genres:
    - general
  prominence: 1
  sources:
    - work: kahhala
      at: 5/140
      for:
        - name
        - author
    - work: hadiyya
      at: 1/557
      for:
        - author
    - work: idah
      at: 2/183
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-nussak-fi-shurb-al-tunbak
  name:
    ar: تحفة النساك في شرب التنباك
    en: Tuhfat al-Nussak fi Shurb al-Tunbak
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 5/140
      for:
        - name
        - author
    - work: hadiyya
      at: 1/557
      for:
        - name
        - author
    - work: idah
      at: 1/262
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-warif-fi-istikhdam-al-sharif
  name:
    ar: الروض الوريف في استخدام الشريف
    en: al-Rawd al-Warif fi Istikhdam al-Sharif
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/557
      for:
        - name
        - author
    - work: idah
      at: 1/591
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafas-al-yamani-wa-l-rawh-al-rayhani
  name:
    ar: النفس اليماني والروح الريحاني في إجازة القضاة بني الشوكاني
    en: al-Nafas al-Yamani wa-l-Rawh al-Rayhani fi Ijazat al-Qudat Bani al-Shawkani
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - النفس اليماني
  sources:
    - work: hadiyya
      at: 1/557
      for:
        - name
        - author
    - work: idah
      at: 2/672
      for:
        - name
        - author
  review:
    status: model-labelled
