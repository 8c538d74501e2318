- id: sabaik-al-dhahab
  name:
    ar: سبائك الذهب في معرفة قبائل العرب
    en: Saba'ik al-Dhahab fi Ma'rifat Qaba'il al-Arab
    translit: Sabāʼik al-dhahab fī maʻrifat qabāʼil al-ʻArab
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: tdv
      at: suveydi-muhammed-emin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itibar-fi-haml-al-asfar
  name:
    ar: الاعتبار في حمل الأسفار
    en: al-I'tibar fi Haml al-Asfar
    translit: al-Iʻtibār fī ḥaml al-asfār
  genres:
    - takhrij
  prominence: 2
  sources:
    - work: tdv
      at: suveydi-muhammed-emin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-wa-l-yawaqit
  name:
    ar: الجواهر واليواقيت في معرفة القبلة والمواقيت
    en: al-Jawahir wa-l-Yawaqit fi Ma'rifat al-Qibla wa-l-Mawaqit
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/76
      for:
        - name
        - author
    - work: hadiyya
      at: 2/364
      for:
        - name
        - author
    - work: idah
      at: 1/381
      for:
        - name
        - author
    - work: tdv
      at: suveydi-muhammed-emin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawdih-wa-l-tabyin-li-masail-al-iqd-al-thamin
  name:
    ar: التوضيح والتبيين لمسائل العقد الثمين
    en: al-Tawdih wa-l-Tabyin li-Masa'il al-Iqd al-Thamin
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 9/76
      for:
        - name
        - author
    - work: idah
      at: 1/339
      for:
        - name
        - author
    - work: tdv
      at: suveydi-muhammed-emin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daf-al-zalum-an-al-wuqu-fi-ird-hadha-al-mazlum
  name:
    ar: دفع الظلوم عن الوقوع في عرض هذا المظلوم
    en: Daf al-Zalum an al-Wuqu fi Ird Hadha al-Mazlum
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/364
      for:
        - name
        - author
    - work: idah
      at: 1/474
      for:
        - name
        - author
    - work: tdv
      at: suveydi-muhammed-emin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sarim-al-hadid-fi-unuq-sahib-salasil-al-hadid
  name:
    ar: الصارم الحديد في عنق صاحب سلاسل الحديد
    en: al-Sarim al-Hadid fi Unuq Sahib Salasil al-Hadid
  genres:
    - sects
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/364
      for:
        - name
        - author
    - work: idah
      at: 2/62
      for:
        - name
        - author
    - work: tdv
      at: suveydi-muhammed-emin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kawkab-al-zahir-fi-al-farq-bayna-ilmay-al-batin-wa-l-zahir
  name:
    ar: الكوكب الزاهر في الفرق بين علمي الباطن والظاهر
    en: al-Kawkab al-Zahir fi al-Farq bayna Ilmay al-Batin wa-l-Zahir
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 9/76
      for:
        - name
        - author
    - work: hadiyya
      at: 2/364
      for:
        - name
        - author
    - work: idah
      at: 2/393
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muin-al-suluk
  name:
    ar: معين الصعلوك على السير والسلوك إلى ملك الملوك
    en: Mu'in al-Su'luk ala al-Sayr wa-l-Suluk ila Malik al-Muluk
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/364
      for:
        - name
        - author
    - work: idah
      at: 2/518
      for:
        - name
        - author
  review:
    status: model-labelled
