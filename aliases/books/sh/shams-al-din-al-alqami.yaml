- id: al-kawkab-al-munir
  name:
    ar: الكوكب المنير في شرح الجامع الصغير
    en: al-Kawkab al-Munir fi Sharh al-Jami al-Saghir
    translit: al-Kawkab al-munīr fī sharḥ al-Jāmiʻ al-ṣaghīr
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - al-jami-al-saghir-al-suyuti
  sources:
    - work: hadiyya
      at: 2/244
      for:
        - name
        - author
    - work: kahhala
      at: 10/144
      for:
        - name
        - author
    - work: tdv
      at: alkami
      for:
        - name
        - author
  review:
    status: model-labelled

- id: multaqa-al-bahrayn
  name:
    ar: ملتقى البحرين في الجمع بين كلام الشيخين
    en: Multaqa al-Bahrayn fi al-Jam bayna Kalam al-Shaykhayn
    translit: Multaqá al-baḥrayn fī al-jamʻ bayna kalām al-shaykhayn
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/244
      for:
        - name
        - author
    - work: kahhala
      at: 10/144
      for:
        - author
      says:
        name: ملتقى البحرين بين الجمع بين كلام الشيخين
    - work: tdv
      at: alkami
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qabas-al-nayyirayn-ala-tafsir-al-jalalayn
  name:
    ar: قبس النيرين على تفسير الجلالين
    en: Qabas al-Nayyirayn ala Tafsir al-Jalalayn
  genres:
    - tafsir
  prominence: 1
  relations:
    gloss-on:
      - tafsir-al-jalalayn
  sources:
    - work: hadiyya
      at: 2/244
      for:
        - name
        - author
    - work: tdv
      at: alkami
      for:
        - name
        - author
  review:
    status: model-labelled
