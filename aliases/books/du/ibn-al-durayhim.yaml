- id: miftah-al-kunuz
  name:
    ar: مفتاح الكنوز في إيضاح المرموز
    en: Miftah al-Kunuz fi Idah al-Marmuz
    translit: Miftāḥ al-kunūz fī īḍāḥ al-marmūz
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1770
      for:
        - name
        - author
    - work: hadiyya
      at: 1/723
      for:
        - author
    - work: kahhala
      at: 7/210
      for:
        - author
    - work: tdv
      at: ibnud-dureyhim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-maghnam
  name:
    ar: غاية المغنم في الاسم الأعظم
    en: Ghayat al-Maghnam fi al-Ism al-A'zam
    translit: Ghāyat al-maghnam fī al-ism al-aʻẓam
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1194
      for:
        - name
        - author
    - work: hadiyya
      at: 1/723
      for:
        - name
        - author
    - work: tdv
      at: ibnud-dureyhim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-insaf-bi-al-dalil
  name:
    ar: الإنصاف بالدليل في أوصاف النيل
    en: al-Insaf bi-l-Dalil fi Awsaf al-Nil
    translit: al-Inṣāf bi-al-dalīl fī awṣāf al-Nīl
  genres:
    - geography
  prominence: 2
  sources:
    - work: kashf
      at: 1/182
      for:
        - name
        - author
    - work: hadiyya
      at: 1/723
      for:
        - name
        - author
    - work: kahhala
      at: 7/210
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-ijaz-fi-al-ahaji-wa-l-alghaz
  name:
    ar: غاية الإعجاز في الأحاجي والألغاز
    en: Ghayat al-I'jaz fi al-Ahaji wa-l-Alghaz
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 7/210
      for:
        - author
    - work: hadiyya
      at: 1/723
      for:
        - name
        - author
    - work: kashf
      at: 2/1190
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-athar-al-raia-fi-asrar-al-waqia
  name:
    ar: الآثار الرائعة في أسرار الواقعة
    en: al-Athar al-Ra'i'a fi Asrar al-Waqi'a
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/723
      for:
        - name
        - author
    - work: kashf
      at: 1/9
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqna-al-hudhdhaq-fi-anwa-al-awfaq
  name:
    ar: إقناع الحذاق في أنواع الأوفاق
    en: Iqna al-Hudhdhaq fi Anwa al-Awfaq
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/723
      for:
        - name
        - author
    - work: kashf
      at: 1/139
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-mubham-fi-hall-al-mutarjam
  name:
    ar: إيضاح المبهم في حل المترجم
    en: Idah al-Mubham fi Hall al-Mutarjam
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/723
      for:
        - name
        - author
    - work: kashf
      at: 1/209
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqaz-al-musib-fima-fi-al-shatranj-min-al-manasib
  name:
    ar: إيقاظ المصيب فيما في الشطرنج من المناصيب
    en: Iqaz al-Musib fima fi al-Shatranj min al-Manasib
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/723
      for:
        - name
        - author
    - work: kashf
      at: 1/214
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bast-al-fawaid-fi-hisab-al-qawaid
  name:
    ar: بسط الفوائد في حساب القواعد
    en: Bast al-Fawa'id fi Hisab al-Qawa'id
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/723
      for:
        - name
        - author
    - work: kashf
      at: 1/245
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sirr-al-sarf-fi-ilm-al-harf
  name:
    ar: سر الصرف في علم الحرف
    en: Sirr al-Sarf fi Ilm al-Harf
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/723
      for:
        - name
        - author
    - work: kashf
      at: 2/987
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kanz-al-durar-fi-huruf-awail-al-suwar
  name:
    ar: كنز الدرر في حروف أوائل السور
    en: Kanz al-Durar fi Huruf Awa'il al-Suwar
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/723
      for:
        - name
        - author
    - work: kashf
      at: 2/1514
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasamat-al-faiha-fi-ayat-al-fatiha
  name:
    ar: النسمات الفائحة في آيات الفاتحة
    en: al-Nasamat al-Fa'iha fi Ayat al-Fatiha
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/723
      for:
        - name
        - author
    - work: kashf
      at: 2/1951
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zayn-fi-maani-al-ayn
  name:
    ar: الزين في معاني العين
    en: al-Zayn fi Ma'ani al-Ayn
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/723
      for:
        - author
    - work: kashf
      at: 2/972
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manhaj-al-sawab-fi-qubh-istiktab-ahl-al-kitab
  name:
    ar: منهج الصواب في قبح استكتاب أهل الكتاب
    en: Manhaj al-Sawab fi Qubh Istiktab Ahl al-Kitab
  genres:
    - governance
  prominence: 1
  ids:
    openiti: 0762IbnDurayhim.ManhajSawab
  sources:
    - work: openiti
      at: 0762IbnDurayhim.ManhajSawab
      for:
        - name
        - author
  review:
    status: model-labelled
