- id: al-wujuh-al-musfira
  name:
    ar: الوجوه المسفرة في إتمام القراءات الثلاث المتممة للعشرة
    en: al-Wujuh al-Musfira fi Itmam al-Qira'at al-Thalath al-Mutammima li-l-Ashara
    translit: al-Wujūh al-musfirah fī itmām al-qirāʼāt al-thalāth al-mutammimah lil-ʻasharah
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - author
      says:
        name: الوجوه المسفرة في اتمام القراءة العشرة
    - work: idah
      at: 2/702
      for:
        - author
      says:
        name: الوجوه المسفرة في اتمام القراآت العشرة
    - work: kahhala
      at: 8/281
      for:
        - name
        - author
    - work: tdv
      at: mutevelli-muhammed-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: badiat-al-ghurar
  name:
    ar: بديعة الغرر في أسانيد الأئمة الأربعة عشر
    en: Badi'at al-Ghurar fi Asanid al-A'imma al-Arba'a Ashar
    translit: Badīʻat al-ghurar fī asānīd al-aʼimmah al-arbaʻah ʻashar
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kahhala
      at: 8/281
      for:
        - name
        - author
    - work: tdv
      at: mutevelli-muhammed-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-bayan-fi-add-ay-al-quran
  name:
    ar: تحقيق البيان في عد آي القرآن
    en: Tahqiq al-Bayan fi Add Ay al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/281
      for:
        - author
    - work: tdv
      at: mutevelli-muhammed-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-nadir-muhammad-ibn-ahmad-al-mutawalli
  name:
    ar: الروض النضير لمحمد بن أحمد المتولي
    en: al-Rawd al-Nadir li-Muhammad ibn Ahmad al-Mutawalli
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kahhala
      at: 8/281
      for:
        - name
        - author
    - work: tdv
      at: mutevelli-muhammed-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-muti-wa-ghunyat-al-muqri
  name:
    ar: فتح المعطي وغنية المقري
    en: Fath al-Mu'ti wa-Ghunyat al-Muqri
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 8/281
      for:
        - author
      says:
        name: فتح المغني وغنية المقرئ
    - work: hadiyya
      at: 2/394
      for:
        - name
        - author
  review:
    status: model-labelled
