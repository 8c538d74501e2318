- id: al-jawhar-al-farid
  name:
    ar: الجوهر الفريد في الطب الجديد
    en: al-Jawhar al-Farid fi al-Tibb al-Jadid
    translit: al-Jawhar al-farīd fī al-ṭibb al-jadīd
  language: ota
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/798
      for:
        - name
        - author
    - work: idah
      at: 1/383
      for:
        - name
        - author
    - work: kahhala
      at: 7/281
      for:
        - name
        - author
    - work: tdv
      at: omer-sifai-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: murshid-al-mukhtar
  name:
    ar: مرشد المختار في علم الأسرار
    en: Murshid al-Mukhtar fi Ilm al-Asrar
    translit: Murshid al-mukhtār fī ʻilm al-asrār
  language: ota
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/798
      for:
        - name
        - author
    - work: idah
      at: 2/467
      for:
        - name
        - author
    - work: kahhala
      at: 7/281
      for:
        - author
    - work: tdv
      at: omer-sifai-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhaj-al-shifai-fi-al-tibb-al-kimiyai
  name:
    ar: منهاج الشفائي في الطب الكيميائي
    en: Minhaj al-Shifa'i fi al-Tibb al-Kimiya'i
    translit: Minhāj al-Shifāʼī fī al-ṭibb al-kīmiyāʼī
  language: ota
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/798
      for:
        - author
      says:
        name: منهاج الشفا
    - work: idah
      at: 2/587
      for:
        - name
        - author
    - work: tdv
      at: omer-sifai-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
