- id: al-muqtadab-min-al-muntakhab
  name:
    ar: المقتضب من المنتخب
    en: al-Muqtadab min al-Muntakhab
    translit: al-Muqtaḍab min al-Muntakhab
  language: ota
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/400
      for:
        - name
        - author
    - work: idah
      at: 2/540
      for:
        - name
        - author
    - work: kahhala
      at: 9/303
      for:
        - name
        - author
    - work: tdv
      at: mehmed-zihni-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-jayyid
  name:
    ar: القول الجيد في شرح أبيات التلخيص وشرحيه وحاشية السيد
    en: al-Qawl al-Jayyid fi Sharh Abyat al-Talkhis wa-Sharhayhi wa-Hashiyat al-Sayyid
    translit: al-Qawl al-jayyid fī sharḥ abyāt al-Talkhīṣ wa-sharḥayhi wa-Ḥāshiyat al-Sayyid
  language: ota
  genres:
    - rhetoric
  prominence: 2
  relations:
    commentary-on:
      - talkhis-al-miftah
  sources:
    - work: hadiyya
      at: 2/400
      for:
        - name
        - author
    - work: idah
      at: 2/248
      for:
        - name
        - author
    - work: tdv
      at: mehmed-zihni-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-haqaiq-mimma
  name:
    ar: الحقائق مما في الجامع الصغير والمشارق من حديث خير الخلائق
    en: al-Haqa'iq mimma fi al-Jami al-Saghir wa-l-Mashariq min Hadith Khayr al-Khala'iq
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 9/303
      for:
        - name
        - author
    - work: idah
      at: 1/409
      for:
        - name
        - author
  review:
    status: model-labelled
