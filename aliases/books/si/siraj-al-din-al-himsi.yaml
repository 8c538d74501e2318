- id: sutur-al-ilam
  name:
    ar: سطور الإعلام في مباني الإيمان والإسلام
    en: Sutur al-I'lam fi Mabani al-Iman wa-l-Islam
    translit: Suṭūr al-iʻlām fī mabānī al-īmān wa-al-Islām
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/793
      for:
        - name
        - author
    - work: idah
      at: 2/14
      for:
        - name
        - author
    - work: kahhala
      at: 8/4
      for:
        - name
        - author
    - work: fihrist
      at: work_3515
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawdih-al-mubham-wa-l-majhul
  name:
    ar: توضيح المبهم والمجهول في شرح منهاج الأصول
    en: Tawdih al-Mubham wa-l-Majhul fi Sharh Minhaj al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - minhaj-al-wusul
  sources:
    - work: kahhala
      at: 8/4
      for:
        - name
        - author
    - work: hadiyya
      at: 1/793
      for:
        - author
      says:
        name: توضيح المبهم والمجهول على منهاج الأصول للبيضاوي
    - work: idah
      at: 1/339
      for:
        - author
  review:
    status: model-labelled

- id: al-shuhub-al-aliyya
  name:
    ar: الشهب العلية في الرد على من كفر ابن تيمية
    en: al-Shuhub al-Aliyya fi al-Radd ala Man Kaffara Ibn Taymiyya
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/793
      for:
        - name
        - author
    - work: idah
      at: 2/61
      for:
        - name
        - author
  review:
    status: model-labelled
