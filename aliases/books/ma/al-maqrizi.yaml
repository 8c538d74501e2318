- id: mukhtasar-qiyam-al-layl
  name:
    ar: مختصر قيام الليل وقيام رمضان وكتاب الوتر
    en: Mukhtasar Qiyam al-Layl
  role: abridger
  attributed_to:
    - muhammad-ibn-nasr-al-marwazi
  genres:
    - hadith-collections
    - fiqh-topics
  prominence: 2
  aliases:
    short-title:
      - مختصر قيام الليل
      - قيام الليل
  editions:
    - shamela: 12872
      publisher: حديث أكادمي
      place: فيصل آباد
      year: 1408/1988
  note: An abridgement of three books by Muhammad ibn Nasr al-Marwazi, which survive only in this form.
  disagreements:
    - about: author
      shamela: 12872
      reason: The catalogue files al-Maqrizi's abridgement under al-Marwazi, who wrote the originals.
  review:
    status: model-labelled

- id: khitat-al-maqrizi
  name:
    ar: المواعظ والاعتبار بذكر الخطط والآثار
    en: al-Mawa'iz wa-l-I'tibar
    translit: al-Mawāʻiẓ wa-al-iʻtibār bi-dhikr al-khiṭaṭ wa-al-āthār
  genres:
    - history
    - geography
  prominence: 4
  aliases:
    short-title:
      - الخطط
      - المواعظ والاعتبار
    popular-name:
      - خطط المقريزي
      - الخطط المقريزية
    english-gloss:
      - Admonitions and Reflections on the Quarters and Monuments
      - The Topography of Egypt and Cairo
  translations:
    - language: fr
      title: Description topographique et historique de l'Égypte
  editions:
    - shamela: 11500
      editor: أيمن فؤاد سيد
      canonical: true
      reason: Ayman Fu'ad Sayyid's critical edition.
    - shamela: 11566
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418
      volumes: 4
    - publisher: مطبعة بولاق
      place: بولاق
      year: 1270
      volumes: 2
  ids:
    openiti: 0845Maqrizi.Mawaciz
  sources:
    - work: kashf
      at: 2/1889
      for:
        - name
        - author
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
    - work: kahhala
      at: 2/11
      for:
        - name
        - author
    - work: fihrist
      at: work_237
      for:
        - author
  review:
    status: model-labelled

- id: al-suluk-al-maqrizi
  name:
    ar: السلوك لمعرفة دول الملوك
    en: al-Suluk li-Ma'rifat Duwal al-Muluk
    translit: al-Sulūk li-maʻrifat duwal al-mulūk
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - السلوك
    english-title:
      - A History of the Ayyubid Sultans of Egypt
    english-gloss:
      - The Path to Knowledge of the Dynasties of Kings
  translations:
    - language: fr
      title: Histoire des sultans mamlouks de l'Égypte
  editions:
    - shamela: 6667
      editor: محمد عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418/1997
      volumes: 8
  ids:
    openiti: 0845Maqrizi.Suluk
  sources:
    - work: kashf
      at: 2/1000
      for:
        - name
        - author
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
    - work: kahhala
      at: 2/11
      for:
        - author
    - work: zirikli
      at: المقريزي
      for:
        - author
    - work: fihrist
      at: work_390
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ittiaz-al-hunafa
  name:
    ar: اتعاظ الحنفا بأخبار الأئمة الفاطميين الخلفا
    en: Itti'az al-Hunafa
    translit: Ittiʻāẓ al-ḥunafā bi-akhbār al-aʼimmah al-Fāṭimīyīn al-khulafā
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - اتعاظ الحنفا
    english-title:
      - Towards a Shi'i Mediterranean Empire
  editions:
    - shamela: 176
      publisher: المجلس الأعلى للشؤون الإسلامية
      place: القاهرة
      volumes: 3
  ids:
    openiti: 0845Maqrizi.ItticazHunafa
  sources:
    - work: kashf
      at: 1/7
      for:
        - author
    - work: hadiyya
      at: 1/127
      for:
        - author
    - work: zirikli
      at: المقريزي
      for:
        - author
  review:
    status: model-labelled

- id: imta-al-asma
  name:
    ar: إمتاع الأسماع
    en: Imta al-Asma
  genres:
    - sira
  prominence: 2
  aliases:
    full-title:
      - إمتاع الأسماع بما للنبي من الأحوال والأموال والحفدة والمتاع
  editions:
    - shamela: 1524
      editor: محمد عبد الحميد النميسي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1420/1999
      volumes: 15
  ids:
    openiti: 0845Maqrizi.ImtacAsmac
  sources:
    - work: kashf
      at: 1/166
      for:
        - name
        - author
    - work: kahhala
      at: 2/11
      for:
        - name
        - author
    - work: zirikli
      at: المقريزي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tajrid-al-tawhid-al-mufid
  name:
    ar: تجريد التوحيد المفيد
    en: Tajrid al-Tawhid al-Mufid
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 10045
      editor: طه محمد الزيني
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1409/1989
  ids:
    openiti: 0845Maqrizi.TajridTawhid
  sources:
    - work: kashf
      at: 1/345
      for:
        - author
    - work: hadiyya
      at: 1/127
      for:
        - author
    - work: zirikli
      at: المقريزي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ighathat-al-umma
  name:
    ar: إغاثة الأمة بكشف الغمة
    en: Ighathat al-Umma
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - إغاثة الأمة
    english-title:
      - Mamluk Economics
  sources:
    - work: kashf
      at: 1/128
      for:
        - name
        - author
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
    - work: fihrist
      at: work_2475
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqaffa-al-kabir
  name:
    ar: المقفى الكبير
    en: al-Muqaffa al-Kabir
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 145334
      editor: محمد اليعلاوي
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1427/2006
      volumes: 8
  ids:
    openiti: 0845Maqrizi.Muqaffa
  sources:
    - work: hadiyya
      at: 1/127
      for:
        - author
  review:
    status: model-labelled

- id: al-bayan-wa-al-irab
  name:
    ar: البيان والإعراب عما بأرض مصر من الأعراب
    en: al-Bayan wa-l-I'rab
  genres:
    - genealogy
    - history
  prominence: 2
  editions:
    - shamela: 9226
  ids:
    openiti: 0845Maqrizi.Bayan
  sources:
    - work: kashf
      at: 1/262
      for:
        - author
    - work: zirikli
      at: المقريزي
      for:
        - author
    - work: fihrist
      at: work_2474
      for:
        - author
  review:
    status: model-labelled

- id: al-daw-al-sari-fi-marifat-khabar-tamim-al-dari
  name:
    ar: الضوء الساري في معرفة خبر تميم الداري
    en: al-Daw al-Sari fi Ma'rifat Khabar Tamim al-Dari
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 10830
  ids:
    openiti: 0845Maqrizi.DawSari
  sources:
    - work: kashf
      at: 2/1088
      for:
        - name
        - author
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rasail-al-maqrizi
  name:
    ar: رسائل المقريزي
    en: Rasa'il al-Maqrizi
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 10710
      publisher: دار الحديث
      place: القاهرة
      year: 1419
      volumes: 1
  ids:
    openiti: 0845Maqrizi.Rasail
  sources:
    - work: openiti
      at: 0845Maqrizi.Rasail
      for:
        - author
    - work: shamela
      at: "10710"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-kamil-fi-al-duafa
  name:
    ar: مختصر الكامل في الضعفاء
    en: Mukhtasar al-Kamil fi al-Du'afa
  role: abridger
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5848
      editor: أيمن بن عارف الدمشقي
      publisher: مكتبة السنة
      place: القاهرة
      year: 1415/1994
  relations:
    abridgement-of:
      - al-kamil-fi-duafa-al-rijal
  ids:
    openiti: 0845Maqrizi.MukhtasarKamil
  sources:
    - work: openiti
      at: 0845Maqrizi.MukhtasarKamil
      for:
        - author
    - work: shamela
      at: "5848"
      for:
        - name
        - author
  review:
    status: model-labelled
