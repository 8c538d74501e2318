- id: nayl-al-amani-fi-tawdih-muqaddimat-al-qastallani
  name:
    ar: نيل الأماني في توضيح مقدمة القسطلاني
    en: Nayl al-Amani fi Tawdih Muqaddimat al-Qastallani
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 30014
      canonical: true
      reason: The catalogue gives no reason to prefer a row, so this is the first.
    - shamela: 30013
      publisher: دار عطاءات العلم
  relations:
    gloss-on:
      - irshad-al-sari
  sources:
    - work: idah
      at: 2/697
      for:
        - name
        - author
    - work: hadiyya
      at: 1/644
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qasr-al-mabni
  name:
    ar: القصر المبني على حواشي المغني
    en: al-Qasr al-Mabni ala Hawashi al-Mughni
    translit: al-Qaṣr al-mabnī ʻalá ḥawāshī al-Mughnī
  genres:
    - grammar
  prominence: 1
  relations:
    gloss-on:
      - mughni-al-labib
  sources:
    - work: hadiyya
      at: 1/644
      for:
        - name
        - author
    - work: idah
      at: 2/228
      for:
        - name
        - author
    - work: kahhala
      at: 6/203
      for:
        - name
        - author
    - work: tdv
      at: ebyari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasail-al-adabiyya
  name:
    ar: الوسائل الأدبية في الرسائل الأحدبية
    en: al-Wasa'il al-Adabiyya fi al-Rasa'il al-Ahdabiyya
    translit: al-Wasāʼil al-adabīyah fī al-rasāʼil al-Aḥdabīyah
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/644
      for:
        - name
        - author
    - work: idah
      at: 2/704
      for:
        - name
        - author
    - work: kahhala
      at: 6/203
      for:
        - name
        - author
    - work: tdv
      at: ebyari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bab-al-futuh
  name:
    ar: باب الفتوح لمعرفة أحوال الروح
    en: Bab al-Futuh li-Ma'rifat Ahwal al-Ruh
    translit: Bāb al-futūḥ li-maʻrifat aḥwāl al-rūḥ
  genres:
    - sufism
  prominence: 1
  sources:
    - work: idah
      at: 1/161
      for:
        - name
        - author
    - work: kahhala
      at: 6/203
      for:
        - name
        - author
    - work: tdv
      at: ebyari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafhat-al-akmam
  name:
    ar: نفحة الأكمام في مثلث الكلام
    en: Nafhat al-Akmam fi Muthallath al-Kalam
    translit: Nafḥat al-akmām fī muthallath al-kalām
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/644
      for:
        - author
    - work: idah
      at: 2/668
      for:
        - author
    - work: tdv
      at: ebyari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-najm-al-thaqib-fi-al-muhakama-bayna-al-birjis-wa-al-jawaib
  name:
    ar: النجم الثاقب في المحاكمة بين البرجيس والجوائب
    en: al-Najm al-Thaqib fi al-Muhakama bayna al-Birjis wa-l-Jawa'ib
    translit: al-Najm al-thāqib fī al-muḥākamah bayna al-Birjīs wa-al-Jawāʼib
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/644
      for:
        - name
        - author
    - work: idah
      at: 2/626
      for:
        - name
        - author
    - work: tdv
      at: ebyari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mawakib-al-aliyya
  name:
    ar: المواكب العلية في توضيح الكواكب الدرية
    en: al-Mawakib al-Aliyya fi Tawdih al-Kawakib al-Durriyya
  genres:
    - compendia
  prominence: 1
  sources:
    - work: kahhala
      at: 6/203
      for:
        - name
        - author
    - work: hadiyya
      at: 1/644
      for:
        - name
        - author
    - work: idah
      at: 2/600
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dawraq-al-andad-fi-asma-al-addad
  name:
    ar: دورق الأنداد في أسماء الأضداد
    en: Dawraq al-Andad fi Asma al-Addad
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 6/203
      for:
        - name
        - author
    - work: hadiyya
      at: 1/644
      for:
        - author
      says:
        name: دورق الأنداد في جمع أسماء الأضداد
    - work: idah
      at: 1/482
      for:
        - author
      says:
        name: دورق الأنداد في جمع أسماء الأضداد
  review:
    status: model-labelled

- id: suud-al-mutali
  name:
    ar: سعود المطالع
    en: Su'ud al-Mutali
  genres:
    - compendia
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/644
      for:
        - name
        - author
    - work: idah
      at: 2/16
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahja-al-tawfiqiyya-fi-al-lugha-wa-l-adab
  name:
    ar: البهجة التوفيقية في اللغة والأدب
    en: al-Bahja al-Tawfiqiyya fi al-Lugha wa-l-Adab
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/644
      for:
        - name
        - author
    - work: idah
      at: 1/200
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafrih-al-nufus-fi-hawashi-al-qamus
  name:
    ar: تفريح النفوس في حواشي القاموس
    en: Tafrih al-Nufus fi Hawashi al-Qamus
  genres:
    - dictionaries
  prominence: 1
  relations:
    gloss-on:
      - al-qamus-al-muhit
  sources:
    - work: hadiyya
      at: 1/644
      for:
        - name
        - author
    - work: idah
      at: 1/301
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-bayan-fi-nazm-mushtarak-al-quran
  name:
    ar: حسن البيان في نظم مشترك القرآن
    en: Husn al-Bayan fi Nazm Mushtarak al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/644
      for:
        - name
        - author
    - work: idah
      at: 1/403
      for:
        - name
        - author
  review:
    status: model-labelled
