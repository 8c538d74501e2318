- id: athar-al-ikhtilaf-fi-al-qawaid-al-usuliyya
  name:
    ar: أثر الاختلاف في القواعد الأصولية في اختلاف الفقهاء
    en: Athar al-Ikhtilaf fi al-Qawa'id al-Usuliyya
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 37648
  review:
    status: model-labelled

- id: ahkam-infarada-biha-al-nisa-an-al-rijal
  name:
    ar: أحكام انفرد بها النساء عن الرجال
    en: Ahkam Infarada biha al-Nisa an al-Rijal
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 37687
  review:
    status: model-labelled

- id: al-qawaid-al-fiqhiyya-bayna-al-asala-wa-al-tawjih
  name:
    ar: القواعد الفقهية بين الأصالة والتوجيه
    en: al-Qawa'id al-Fiqhiyya bayna al-Asala wa-l-Tawjih
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 37692
  review:
    status: model-labelled

- id: taysir-ahkam-al-hayd
  name:
    ar: تيسير أحكام الحيض
    en: Taysir Ahkam al-Hayd
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 37670
  review:
    status: model-labelled

- id: taysir-usul-al-fiqh-li-al-mubtadiin
  name:
    ar: تيسير أصول الفقه للمبتدئين
    en: Taysir Usul al-Fiqh li-l-Mubtadi'in
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 37693
  review:
    status: model-labelled

- id: durus-muhammad-hasan-abd-al-ghaffar
  name:
    ar: دروس الشيخ محمد حسن عبد الغفار
    en: Durus Muhammad Hasan Abd al-Ghaffar
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37634
  review:
    status: model-labelled

- id: durus-muhammad-hasan-abd-al-ghaffar-fi-sharh-usul-itiqad-ahl-al-sunna
  name:
    ar: دروس محمد حسن عبد الغفار في شرح أصول اعتقاد أهل السنة للالكائي
    en: Durus Muhammad Hasan Abd al-Ghaffar fi Sharh Usul I'tiqad Ahl al-Sunna
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37435
  relations:
    commentary-on:
      - sharh-usul-itiqad-ahl-al-sunna
  review:
    status: model-labelled

- id: sharh-al-ajurrumiyya
  name:
    ar: شرح الآجرومية
    en: Sharh al-Ajurrumiyya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 37704
  relations:
    commentary-on:
      - al-ajurrumiyya
  review:
    status: model-labelled

- id: sharh-al-bayquniyya-muhammad-hasan-abd-al-ghaffar
  name:
    ar: شرح البيقونية
    en: Sharh al-Bayquniyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 37667
  relations:
    commentary-on:
      - al-bayquniyya
  review:
    status: model-labelled

- id: sharh-al-durr-al-nadid
  name:
    ar: شرح الدر النضيد في إخلاص كلمة التوحيد
    en: Sharh al-Durr al-Nadid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37666
  relations:
    commentary-on:
      - al-durr-al-nadid-fi-ikhlas-kalimat-al-tawhid
  review:
    status: model-labelled

- id: sharh-kitab-al-tadlis-fi-al-hadith
  name:
    ar: شرح كتاب التدليس في الحديث للدميني
    en: Sharh Kitab al-Tadlis fi al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 37690
  review:
    status: model-labelled

- id: sharh-kitab-al-tawhid-li-ibn-khuzayma
  name:
    ar: شرح كتاب التوحيد لابن خزيمة
    en: Sharh Kitab al-Tawhid li-Ibn Khuzayma
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37696
  relations:
    commentary-on:
      - al-tawhid-ibn-khuzayma
  review:
    status: model-labelled

- id: sharh-kitab-al-farq-bayna-ibadat-ahl-al-islam
  name:
    ar: شرح كتاب الفرق بين عبادات أهل الإسلام والإيمان وعبادات أهل الشرك والنفاق لابن تيمية
    en: Sharh Kitab al-Farq bayna Ibadat Ahl al-Islam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37699
  relations:
    commentary-on:
      - qaida-azima-fi-al-farq-bayna-ibadat-ahl-al-islam
  review:
    status: model-labelled

- id: sharh-kitab-naqd-mutun-al-sunna
  name:
    ar: شرح كتاب نقد متون السنة للدميني
    en: Sharh Kitab Naqd Mutun al-Sunna
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 37698
  review:
    status: model-labelled

- id: sharh-lumat-al-itiqad-muhammad-hasan-abd-al-ghaffar
  name:
    ar: شرح لمعة الاعتقاد
    en: Sharh Lum'at al-I'tiqad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37673
  relations:
    commentary-on:
      - lumat-al-itiqad
  review:
    status: model-labelled

- id: sharh-matn-abi-shuja
  name:
    ar: شرح متن أبي شجاع
    en: Sharh Matn Abi Shuja
  genres:
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 37686
  relations:
    commentary-on:
      - matn-abi-shuja
  review:
    status: model-labelled

- id: sharh-mukhtasar-al-sarim-al-maslul
  name:
    ar: شرح مختصر الصارم المسلول
    en: Sharh Mukhtasar al-Sarim al-Maslul
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37702
  relations:
    commentary-on:
      - mukhtasar-al-sarim-al-maslul
  review:
    status: model-labelled

- id: sifat-allah-wa-atharuha-fi-iman
  name:
    ar: صفات الله وآثارها في إيمان العبد
    en: Sifat Allah wa-Atharuha fi Iman al-Abd
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37674
  review:
    status: model-labelled

- id: fadail-al-sahaba-muhammad-hasan-abd-al-ghaffar
  name:
    ar: فضائل الصحابة
    en: Fada'il al-Sahaba
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 37678
  review:
    status: model-labelled

- id: fiqh-al-muamalat-al-muasira
  name:
    ar: فقه المعاملات المعاصرة
    en: Fiqh al-Mu'amalat al-Mu'asira
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 37700
  review:
    status: model-labelled

- id: mukhalafat-taqa-fiha-bad-al-nisa
  name:
    ar: مخالفات تقع فيها بعض النساء
    en: Mukhalafat Taqa fiha Ba'd al-Nisa
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 37679
  review:
    status: model-labelled

- id: masail-khalafa-fiha-rasul-allah-ahl-al-jahiliyya
  name:
    ar: مسائل خالف فيها رسول الله أهل الجاهلية
    en: Masa'il Khalafa fiha Rasul Allah Ahl al-Jahiliyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37683
  relations:
    commentary-on:
      - masail-al-jahiliyya
  review:
    status: model-labelled

- id: muhimmat-fi-ahkam-al-mawarith
  name:
    ar: مهمات في أحكام المواريث
    en: Muhimmat fi Ahkam al-Mawarith
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 37705
  review:
    status: model-labelled
