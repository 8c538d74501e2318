- id: al-mukhtar-fi-al-maani-wa-al-bayan
  name:
    ar: المختار في المعاني والبيان
    en: al-Mukhtar fi al-Ma'ani wa-l-Bayan
    translit: al-Mukhtār fī al-maʻānī wa-al-bayān
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 2/1623
      for:
        - name
        - author
    - work: hadiyya
      at: 2/563
      for:
        - name
        - author
    - work: kahhala
      at: 13/294
      for:
        - name
        - author
    - work: tdv
      at: kirmasti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tibyan-fi-al-maani-wa-al-bayan-al-kirmasti
  name:
    ar: التبيان في المعاني والبيان
    en: al-Tibyan fi al-Ma'ani wa-l-Bayan
    translit: al-Tibyān fī al-maʻānī wa-al-bayān
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 1/343
      for:
        - author
    - work: hadiyya
      at: 2/563
      for:
        - name
        - author
    - work: tdv
      at: kirmasti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-madarik-al-asliyya
  name:
    ar: المدارك الأصلية بالمقاصد الفرعية
    en: al-Madarik al-Asliyya bi-l-Maqasid al-Far'iyya
    translit: al-Madārik al-aṣlīyah bi-al-maqāṣid al-farʻīyah
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/563
      for:
        - author
      says:
        name: المدارك الأصلية إلى المقاصد الفرعية
    - work: kahhala
      at: 13/294
      for:
        - name
        - author
    - work: tdv
      at: kirmasti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-al-wusul-ila-ilm-al-usul
  name:
    ar: زبدة الوصول إلى علم الأصول
    en: Zubdat al-Wusul ila Ilm al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/294
      for:
        - name
        - author
    - work: hadiyya
      at: 2/563
      for:
        - author
    - work: kashf
      at: 2/954
      for:
        - name
        - author
    - work: tdv
      at: kirmasti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wajiz-fi-usul-al-fiqh-yusuf-al-kirmasti
  name:
    ar: الوجيز في أصول الفقه ليوسف الكرماستي
    en: al-Wajiz fi Usul al-Fiqh li-Yusuf al-Kirmasti
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/294
      for:
        - name
        - author
    - work: tdv
      at: kirmasti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-maram-fi-ilm-al-kalam
  name:
    ar: هداية المرام في علم الكلام
    en: Hidayat al-Maram fi Ilm al-Kalam
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/563
      for:
        - name
        - author
    - work: kashf
      at: 2/2041
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-al-rahn-yusuf-al-kirmasti
  name:
    ar: رسالة في الرهن ليوسف الكرماستي
    en: Risala fi al-Rahn li-Yusuf al-Kirmasti
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/563
      for:
        - name
        - author
    - work: kashf
      at: 1/869
      for:
        - name
        - author
    - work: tdv
      at: kirmasti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-himaya-fi-sharh-al-wiqaya
  name:
    ar: الحماية في شرح الوقاية
    en: al-Himaya fi Sharh al-Wiqaya
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - wiqayat-al-riwaya
  sources:
    - work: hadiyya
      at: 2/563
      for:
        - name
        - author
    - work: kashf
      at: 1/693
      for:
        - name
        - author
  review:
    status: model-labelled
