- id: akhyar-al-muddakharat-sharh-akhsar-al-mukhtasarat
  name:
    ar: أخير المدخرات شرح أخصر المختصرات
    en: Akhyar al-Muddakharat Sharh Akhsar al-Mukhtasarat
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 131520
      year: 2018 CE
  relations:
    commentary-on:
      - akhsar-al-mukhtasarat
  review:
    status: model-labelled

- id: inas-al-nas-bi-tuffahat-abi-jafar-al-nahhas
  name:
    ar: إيناس الناس بتفاحة أبي جعفر النحاس
    en: Inas al-Nas bi-Tuffahat Abi Ja'far al-Nahhas
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 13679
  review:
    status: model-labelled

- id: al-unshuta-fi-al-nahw
  name:
    ar: الأنشوطة في النحو
    en: al-Unshuta fi al-Nahw
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 132514
  review:
    status: model-labelled

- id: al-buruma-fi-al-nahw
  name:
    ar: البرعومة في النحو
    en: al-Bur'uma fi al-Nahw
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 132515
  review:
    status: model-labelled

- id: al-hashiya-al-uthayminiyya-ala-zad-al-mustaqni
  name:
    ar: الحاشية العثيمينية على زاد المستقنع
    en: al-Hashiya al-Uthayminiyya ala Zad al-Mustaqni
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 17500
  relations:
    gloss-on:
      - zad-al-mustaqni
  review:
    status: model-labelled

- id: al-qutara-al-nahwiyya-ala-al-muqaddima-al-ajurrumiyya
  name:
    ar: القطارة النحوية على المقدمة الآجرومية
    en: al-Qutara al-Nahwiyya ala al-Muqaddima al-Ajurrumiyya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 162
  relations:
    commentary-on:
      - al-ajurrumiyya
  review:
    status: model-labelled

- id: al-miawiyya-fi-irab-al-quran-al-karim
  name:
    ar: المئوية في إعراب القرآن الكريم
    en: al-Mi'awiyya fi I'rab al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 717
  review:
    status: model-labelled

- id: al-muqaddima-al-uthayminiyya-fi-usul-al-fiqh
  name:
    ar: المقدمة العثيمينية في أصول الفقه
    en: al-Muqaddima al-Uthayminiyya fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 132516
  review:
    status: model-labelled

- id: al-nubdha-al-uthayminiyya-fi-mustalah-al-hadith
  name:
    ar: النبذة العثيمينية في مصطلح الحديث
    en: al-Nubdha al-Uthayminiyya fi Mustalah al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 132517
  review:
    status: model-labelled

- id: al-waraqa-al-nahwiyya
  name:
    ar: الورقة النحوية
    en: al-Waraqa al-Nahwiyya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 132518
  review:
    status: model-labelled

- id: babat-fi-ulum-al-quran
  name:
    ar: بابات في علوم القرآن
    en: Babat fi Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 132519
  review:
    status: model-labelled

- id: ghayat-al-munuwwa-fi-adab-al-suhba
  name:
    ar: غاية المنوة في آداب الصحبة وحقوق الأخوة
    en: Ghayat al-Munuwwa fi Adab al-Suhba
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36533
      publisher: دار الصديق
      year: 1430/2009
  review:
    status: model-labelled
