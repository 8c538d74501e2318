- id: al-asfar-al-arbaa
  name:
    ar: الحكمة المتعالية في الأسفار العقلية الأربعة
    en: al-Hikma al-Muta'aliya
    translit: al-Ḥikmah al-mutaʻāliyah fī al-asfār al-ʻaqlīyah al-arbaʻah
  genres:
    - philosophy
  prominence: 4
  aliases:
    short-title:
      - الحكمة المتعالية
      - الأسفار
    popular-name:
      - الأسفار الأربعة
    english-gloss:
      - The Four Journeys
      - The Transcendent Philosophy
      - The Transcendent Philosophy of the Four Journeys of the Intellect
      - Transcendent Theosophy
  editions:
    - publisher: دار إحياء التراث العربي
      place: بيروت
      year: 1981 CE
      volumes: 9
  ids:
    openiti: 1050SadrDinShirazi.HikmaMutacaliya
  sources:
    - work: idah
      at: 1/79
      for:
        - author
    - work: hadiyya
      at: 2/279
      for:
        - author
    - work: fihrist
      at: work_3033
      for:
        - author
  review:
    status: model-labelled

- id: al-mashair
  name:
    ar: المشاعر
    en: al-Masha'ir
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Book of Metaphysical Penetrations
  sources:
    - work: hadiyya
      at: 2/279
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shawahid-al-rububiyya
  name:
    ar: الشواهد الربوبية
    en: al-Shawahid al-Rububiyya
  genres:
    - philosophy
  prominence: 2
  aliases:
    full-title:
      - الشواهد الربوبية في المناهج السلوكية
    english-gloss:
      - Divine Witnesses
  sources:
    - work: kahhala
      at: 8/203
      for:
        - name
        - author
    - work: fihrist
      at: work_11054
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hikma-al-arshiyya
  name:
    ar: الحكمة العرشية
    en: al-Hikma al-Arshiyya
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Wisdom of the Throne
  sources:
    - work: hadiyya
      at: 2/279
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-usul-al-kafi-li-sadr-al-mutaallihin
  name:
    ar: شرح أصول الكافي لصدر المتألهين
    en: Sharh Usul al-Kafi li-Sadr al-Muta'allihin
  genres:
    - hadith-commentary
    - philosophy
  prominence: 2
  relations:
    commentary-on:
      - al-kafi-al-kulayni
  sources:
    - work: hadiyya
      at: 2/279
      for:
        - author
  review:
    status: model-labelled

- id: iksir-al-arifin
  name:
    ar: إكسير العارفين
    en: Iksir al-Arifin
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Elixir of the Gnostics
  sources:
    - work: hadiyya
      at: 2/279
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mafatih-al-ghayb-li-mulla-sadra
  name:
    ar: مفاتيح الغيب لملا صدرا
    en: Mafatih al-Ghayb li-Mulla Sadra
    translit: Mafātīḥ al-ghayb li-Mullā Ṣadrā
  genres:
    - philosophy
    - quranic-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 8/203
      for:
        - name
        - author
    - work: tdv
      at: molla-sadra
      for:
        - name
        - author
    - work: fihrist
      at: work_20519
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mabda-wa-al-maad-li-mulla-sadra
  name:
    ar: المبدأ والمعاد لملا صدرا
    en: al-Mabda wa-l-Ma'ad li-Mulla Sadra
    translit: al-Mabdaʼ wa-al-maʻād li-Mullā Ṣadrā
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 1050SadrDinShirazi.MabdaWaMacad
  sources:
    - work: fihrist
      at: work_11346
      for:
        - name
        - author
    - work: openiti
      at: 1050SadrDinShirazi.MabdaWaMacad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-al-quran-al-karim-li-mulla-sadra
  name:
    ar: تفسير القرآن الكريم لملا صدرا
    en: Tafsir al-Qur'an al-Karim li-Mulla Sadra
    translit: Tafsīr al-Qurʼān al-karīm li-Mullā Ṣadrā
  genres:
    - tafsir
  prominence: 2
  ids:
    openiti: 1050SadrDinShirazi.Tafsir
  sources:
    - work: tdv
      at: molla-sadra
      for:
        - name
        - author
    - work: openiti
      at: 1050SadrDinShirazi.Tafsir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kasr-asnam-al-jahiliyya
  name:
    ar: كسر أصنام الجاهلية
    en: Kasr Asnam al-Jahiliyya
    translit: Kasr aṣnām al-jāhilīyah
  genres:
    - sufism
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/279
      for:
        - name
        - author
    - work: idah
      at: 2/353
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asrar-al-ayat-wa-anwar-al-bayyinat
  name:
    ar: أسرار الآيات وأنوار البينات
    en: Asrar al-Ayat wa-Anwar al-Bayyinat
  genres:
    - philosophy
  prominence: 2
  aliases:
    short-title:
      - أسرار الآيات
  sources:
    - work: hadiyya
      at: 2/279
      for:
        - name
        - author
    - work: idah
      at: 1/74
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-waridat-al-qalbiyya-fi-marifat-al-rububiyya
  name:
    ar: الواردات القلبية في معرفة الربوبية
    en: al-Waridat al-Qalbiyya fi Ma'rifat al-Rububiyya
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/279
      for:
        - name
        - author
    - work: idah
      at: 2/699
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-al-qudsiyya-wa-l-qawaid-al-malakutiyya
  name:
    ar: المسائل القدسية والقواعد الملكوتية
    en: al-Masa'il al-Qudsiyya wa-l-Qawa'id al-Malakutiyya
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/279
      for:
        - name
        - author
  review:
    status: model-labelled
