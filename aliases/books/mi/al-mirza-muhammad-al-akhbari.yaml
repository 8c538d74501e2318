- id: masadir-al-anwar
  name:
    ar: مصادر الأنوار في الاجتهاد والأخبار
    en: Masadir al-Anwar fi al-Ijtihad wa-l-Akhbar
    translit: Maṣādir al-anwār fī al-ijtihād wa-al-akhbār
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/362
      for:
        - name
        - author
    - work: idah
      at: 2/490
      for:
        - author
    - work: tdv
      at: mirza-muhammed-ahbari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-burhan-fi-al-taklif-wa-al-bayan
  name:
    ar: البرهان في التكليف والبيان
    en: al-Burhan fi al-Taklif wa-l-Bayan
    translit: al-Burhān fī al-taklīf wa-al-bayān
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/362
      for:
        - name
        - author
    - work: idah
      at: 1/179
      for:
        - name
        - author
    - work: tdv
      at: mirza-muhammed-ahbari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dawair-al-ulum-wa-jadawil-al-rusum
  name:
    ar: دوائر العلوم وجداول الرسوم
    en: Dawa'ir al-Ulum wa-Jadawil al-Rusum
  genres:
    - compendia
  prominence: 1
  sources:
    - work: kahhala
      at: 10/261
      for:
        - name
        - author
    - work: hadiyya
      at: 2/362
      for:
        - name
        - author
    - work: idah
      at: 1/481
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-ittifaq-fi-tahqiq-al-sadaq
  name:
    ar: حسن الاتفاق في تحقيق الصداق
    en: Husn al-Ittifaq fi Tahqiq al-Sadaq
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 10/261
      for:
        - name
        - author
    - work: hadiyya
      at: 2/362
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

- id: kawthar-al-asrar-fi-sharh-mudilat-al-akhbar
  name:
    ar: كوثر الأسرار في شرح معضلات الأخبار
    en: Kawthar al-Asrar fi Sharh Mu'dilat al-Akhbar
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: kahhala
      at: 10/261
      for:
        - name
        - author
    - work: hadiyya
      at: 2/362
      for:
        - name
        - author
    - work: idah
      at: 2/392
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qal-al-asas-fi-naqd-asas-al-usul
  name:
    ar: قلع الأساس في نقض أساس الأصول
    en: Qal al-Asas fi Naqd Asas al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/362
      for:
        - name
        - author
    - work: idah
      at: 2/239
      for:
        - author
      says:
        name: قلع الاساس
  review:
    status: model-labelled

- id: nafthat-al-masdur-fi-radd-al-sufiyya
  name:
    ar: نفثة المصدور في رد الصوفية
    en: Nafthat al-Masdur fi Radd al-Sufiyya
  genres:
    - sects
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/362
      for:
        - author
    - work: idah
      at: 2/663
      for:
        - author
  review:
    status: model-labelled

- id: tasliyat-al-qulub-al-hazina
  name:
    ar: تسلية القلوب الحزينة
    en: Tasliyat al-Qulub al-Hazina
  genres:
    - compendia
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/362
      for:
        - name
        - author
    - work: idah
      at: 1/287
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhakhirat-al-albab-ila-kull-ilm-fihi-bab
  name:
    ar: ذخيرة الألباب إلى كل علم فيه باب
    en: Dhakhirat al-Albab ila Kull Ilm fihi Bab
  genres:
    - compendia
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/362
      for:
        - name
        - author
    - work: idah
      at: 1/541
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sahifat-al-safa-fi-dhikr-ahl-al-ijtiba
  name:
    ar: صحيفة الصفا في ذكر أهل الاجتبا
    en: Sahifat al-Safa fi Dhikr Ahl al-Ijtiba
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/362
      for:
        - name
        - author
    - work: idah
      at: 2/65
      for:
        - name
        - author
  review:
    status: model-labelled
