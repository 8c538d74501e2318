- id: akhbar-al-nahwiyyin
  name:
    ar: أخبار النحويين
    en: Akhbar al-Nahwiyyin
  genres:
    - grammar
    - biography
  prominence: 1
  aliases:
    popular-name:
      - أخبار في النحو
  editions:
    - shamela: 295
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1410/1989
    - shamela: 857
      editor: محمد أحمد الدالي
      publisher: الجفان والجابي
      year: 1413/1993
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0349IbnCumarMuqri.AkhbarNahwiyyin
  sources:
    - work: openiti
      at: 0349IbnCumarMuqri.AkhbarNahwiyyin
      for:
        - author
    - work: shamela
      at: "295"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khilaf-bayna-abi-amr-wa-al-kisai
  name:
    ar: الخلاف بين أبي عمرو والكسائي
    en: al-Khilaf bayna Abi Amr wa-l-Kisa'i
    translit: al-Khilāf bayna Abī ʻAmr wa-al-Kisāʼī
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/633
      for:
        - author
    - work: idah
      at: 2/293
      for:
        - name
        - author
    - work: kahhala
      at: 6/211
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shawadhdh-al-saba
  name:
    ar: شواذ السبعة
    en: Shawadhdh al-Sab'a
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 6/211
      for:
        - name
        - author
    - work: hadiyya
      at: 1/633
      for:
        - name
        - author
    - work: idah
      at: 2/307
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qiraat-al-kisai-al-kabir
  name:
    ar: قراءة الكسائي الكبير
    en: Qira'at al-Kisa'i al-Kabir
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 6/211
      for:
        - name
        - author
    - work: hadiyya
      at: 1/633
      for:
        - name
        - author
    - work: idah
      at: 2/221
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qiraat-hamza-al-kabir-abu-tahir-ibn-abi-hashim
  name:
    ar: قراءة حمزة الكبير لأبي طاهر بن أبي هاشم
    en: Qira'at Hamza al-Kabir li-Abi Tahir ibn Abi Hashim
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/633
      for:
        - name
        - author
    - work: idah
      at: 2/221
      for:
        - name
        - author
  review:
    status: model-labelled
