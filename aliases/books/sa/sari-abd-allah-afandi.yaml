- id: jawharat-al-bidaya-wa-durrat-al-nihaya
  name:
    ar: جوهرة البداية ودرة النهاية
    en: Jawharat al-Bidaya wa-Durrat al-Nihaya
    translit: Jawharat al-bidāyah wa-durrat al-nihāyah
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/478
      for:
        - name
        - author
    - work: kahhala
      at: 6/128
      for:
        - name
        - author
    - work: tdv
      at: sari-abdullah-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirat-al-asfiya
  name:
    ar: مرآة الأصفياء في صفات ملامتية الأخفياء
    en: Mir'at al-Asfiya fi Sifat Malamatiyyat al-Akhfiya
    translit: Mirʼāt al-aṣfiyāʼ fī ṣifāt Malāmatīyat al-akhfiyāʼ
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/478
      for:
        - author
    - work: tdv
      at: sari-abdullah-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: thamarat-al-fuad
  name:
    ar: ثمرات الفؤاد في المبدأ والمعاد
    en: Thamarat al-Fu'ad fi al-Mabda wa-l-Ma'ad
    translit: Thamarāt al-fuʼād fī al-mabdaʼ wa-al-maʻād
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/477
      for:
        - name
        - author
    - work: kahhala
      at: 6/128
      for:
        - author
    - work: tdv
      at: sari-abdullah-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-i-bawahir-i-mathnawi
  name:
    ar: جواهر بواهر مثنوى
    en: Jawahir-i Bawahir-i Mathnawi
  language: ota
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - al-mathnawi
  sources:
    - work: hadiyya
      at: 1/477
      for:
        - name
        - author
        - language
    - work: tdv
      at: sari-abdullah-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dastur-al-insha
  name:
    ar: دستور الإنشاء
    en: Dastur al-Insha
  language: ota
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 6/128
      for:
        - name
        - author
    - work: hadiyya
      at: 1/478
      for:
        - name
        - author
    - work: idah
      at: 1/471
      for:
        - name
        - author
  review:
    status: model-labelled
