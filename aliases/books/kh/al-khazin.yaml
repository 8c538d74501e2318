- id: tafsir-al-khazin
  name:
    ar: لباب التأويل في معاني التنزيل
    en: Lubab al-Ta'wil
    translit: Lubāb al-taʼwīl fī maʻānī al-tanzīl
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - لباب التأويل
    popular-name:
      - تفسير الخازن
  editions:
    - shamela: 23628
      editor: محمد علي شاهين
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1415
  relations:
    selection-from:
      - tafsir-al-baghawi
  ids:
    openiti: 0741KhazinBaghdadi.LubabTawil
  sources:
    - work: kashf
      at: 2/1540
      for:
        - name
        - author
    - work: hadiyya
      at: 1/718
      for:
        - name
        - author
    - work: kahhala
      at: 7/177
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uddat-al-afham
  name:
    ar: عدة الأفهام في شرح عمدة الأحكام
    en: Uddat al-Afham fi Sharh Umdat al-Ahkam
    translit: ʻUddat al-afhām fī sharḥ ʻUmdat al-aḥkām
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - umdat-al-ahkam
  sources:
    - work: kahhala
      at: 7/177
      for:
        - author
      says:
        name: عمدة الافهام في شرح الاحكام
    - work: tdv
      at: hazin-ali-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-wa-al-hadaiq
  name:
    ar: الروض والحدائق في تهذيب سيرة خير الخلائق
    en: al-Rawd wa-l-Hada'iq fi Tahdhib Sirat Khayr al-Khala'iq
    translit: al-Rawḍ wa-al-ḥadāʼiq fī tahdhīb sīrat khayr al-khalāʼiq
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/718
      for:
        - name
        - author
    - work: idah
      at: 1/591
      for:
        - name
        - author
    - work: kahhala
      at: 7/177
      for:
        - author
  review:
    status: model-labelled

- id: maqbul-al-manqul
  name:
    ar: مقبول المنقول
    en: Maqbul al-Manqul
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 7/177
      for:
        - author
    - work: hadiyya
      at: 1/718
      for:
        - author
    - work: kashf
      at: 2/1792
      for:
        - name
        - author
  review:
    status: model-labelled
