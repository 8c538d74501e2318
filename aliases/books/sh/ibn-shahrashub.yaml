- id: manaqib-al-abi-talib
  name:
    ar: مناقب آل أبي طالب
    en: Manaqib Al Abi Talib
    translit: Manāqib Āl Abī Ṭālib
  genres:
    - biography
  prominence: 3
  sources:
    - work: hadiyya
      at: 2/102
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maalim-al-ulama
  name:
    ar: معالم العلماء
    en: Ma'alim al-Ulama
  genres:
    - bibliography
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/102
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asbab-wa-al-nuzul
  name:
    ar: الأسباب والنزول على مذهب آل الرسول
    en: al-Asbab wa-l-Nuzul ala Madhhab Al al-Rasul
    translit: al-Asbāb wa-al-nuzūl ʻalá madhhab Āl al-Rasūl
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/77
      for:
        - name
        - author
    - work: hadiyya
      at: 2/102
      for:
        - name
        - author
    - work: idah
      at: 1/69
      for:
        - name
        - author
    - work: kahhala
      at: 11/16
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mathalib-al-nawasib-ibn-shahrashub
  name:
    ar: مثالب النواصب
    en: Mathalib al-Nawasib
    translit: Mathālib al-nawāṣib
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/102
      for:
        - name
        - author
    - work: idah
      at: 2/427
      for:
        - name
        - author
    - work: kahhala
      at: 11/16
      for:
        - name
        - author
    - work: tdv
      at: ibn-sehrasub
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mutashabih-al-quran-wa-mukhtalifuhu
  name:
    ar: متشابه القرآن ومختلفه
    en: Mutashabih al-Qur'an wa-Mukhtalifuhu
    translit: Mutashābih al-Qurʼān wa-mukhtalifuhu
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/102
      for:
        - name
        - author
    - work: tdv
      at: ibn-sehrasub
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alam-al-taraiq
  name:
    ar: أعلام الطرائق في الحدود والحقائق
    en: A'lam al-Tara'iq fi al-Hudud wa-l-Haqa'iq
    translit: Aʻlām al-ṭarāʼiq fī al-ḥudūd wa-al-ḥaqāʼiq
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/102
      for:
        - name
        - author
    - work: idah
      at: 1/103
      for:
        - name
        - author
    - work: kahhala
      at: 11/16
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-makhzun-al-maknun-fi-uyun-al-funun
  name:
    ar: المخزون المكنون في عيون الفنون
    en: al-Makhzun al-Maknun fi Uyun al-Funun
  genres:
    - compendia
  prominence: 1
  sources:
    - work: kahhala
      at: 11/16
      for:
        - name
        - author
    - work: idah
      at: 2/452
      for:
        - name
        - author
  review:
    status: model-labelled
