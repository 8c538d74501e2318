- id: al-wajiz-fi-sharh-qiraat-al-qaraa-al-thamaniya
  name:
    ar: الوجيز في شرح قراءات القرأة الثمانية أئمة الأمصار الخمسة
    en: al-Wajiz fi Sharh Qira'at al-Qara'a al-Thamaniya
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 11523
      editor: دريد حسن أحمد
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 2002 CE
  ids:
    openiti: 0446IbnCaliAhwazi.Wajiz
  sources:
    - work: kashf
      at: 2/2004
      for:
        - author
    - work: kahhala
      at: 3/247
      for:
        - author
  review:
    status: model-labelled

- id: al-iqna-fi-al-qiraat-al-shadhdha
  name:
    ar: الإقناع في القراءات الشاذة
    en: al-Iqna fi al-Qira'at al-Shadhdha
    translit: al-Iqnāʻ fī al-qirāʼāt al-shādhdhah
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 1/140
      for:
        - name
        - author
    - work: hadiyya
      at: 1/275
      for:
        - name
        - author
    - work: kahhala
      at: 3/247
      for:
        - name
        - author
    - work: tdv
      at: ahvazi-hasan-b-ali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nayyir-al-jali
  name:
    ar: النير الجلي في قراءة زيد بن علي
    en: al-Nayyir al-Jali fi Qira'at Zayd ibn Ali
    translit: al-Nayyir al-jalī fī qirāʼat Zayd ibn ʻAlī
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1994
      for:
        - name
        - author
    - work: hadiyya
      at: 1/276
      for:
        - name
        - author
    - work: tdv
      at: ahvazi-hasan-b-ali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qiraat-ibn-muhaysin-li-abi-ali-al-ahwazi
  name:
    ar: قراءة ابن محيصن لأبي علي الأهوازي
    en: Qira'at Ibn Muhaysin li-Abi Ali al-Ahwazi
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1322
      for:
        - name
        - author
    - work: hadiyya
      at: 1/275
      for:
        - name
        - author
    - work: tdv
      at: ahvazi-hasan-b-ali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bayan-fi-sharh-uqud-ahl-al-iman
  name:
    ar: البيان في شرح عقود أهل الإيمان
    en: al-Bayan fi Sharh Uqud Ahl al-Iman
    translit: al-Bayān fī sharḥ ʻuqūd ahl al-īmān
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/275
      for:
        - name
        - author
    - work: kahhala
      at: 3/247
      for:
        - name
        - author
    - work: tdv
      at: ahvazi-hasan-b-ali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mathalib-ibn-abi-bishr
  name:
    ar: مثالب ابن أبي بشر
    en: Mathalib Ibn Abi Bishr
    translit: Mathālib Ibn Abī Bishr
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0446IbnCaliAhwazi.Mathalib
  sources:
    - work: openiti
      at: 0446IbnCaliAhwazi.Mathalib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qiraat-al-hasan-al-basri-wa-yaqub
  name:
    ar: قراءة الحسن البصري ويعقوب
    en: Qira'at al-Hasan al-Basri wa-Ya'qub
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/275
      for:
        - name
        - author
    - work: kashf
      at: 2/1323
      for:
        - name
        - author
    - work: tdv
      at: ahvazi-hasan-b-ali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idah-fi-al-qiraat-abu-ali-al-ahwazi
  name:
    ar: الإيضاح في القراءات لأبي علي الأهوازي
    en: al-Idah fi al-Qira'at li-Abi Ali al-Ahwazi
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/275
      for:
        - name
        - author
    - work: kashf
      at: 1/211
      for:
        - name
        - author
  review:
    status: model-labelled
