- id: khitat-al-maqrizi
  name:
    ar: المواعظ والاعتبار بذكر الخطط والآثار
    en: al-Mawa'iz wa al-I'tibar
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
  ids:
    openiti: 0845Maqrizi.Mawaciz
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
  ids:
    openiti: 0845Maqrizi.Suluk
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
  ids:
    openiti: 0845Maqrizi.ItticazHunafa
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
  ids:
    openiti: 0845Maqrizi.ImtacAsmac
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
  ids:
    openiti: 0845Maqrizi.TajridTawhid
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
  ids:
    openiti: 0845Maqrizi.Muqaffa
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
  ids:
    openiti: 0845Maqrizi.Rasail
  review:
    status: model-labelled

- id: mukhtasar-al-kamil-fi-al-duafa
  name:
    ar: مختصر الكامل في الضعفاء
    en: Mukhtasar al-Kamil fi al-Du'afa
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5848
      editor: أيمن بن عارف الدمشقي
      publisher: مكتبة السنة
  relations:
    abridgement-of:
      - al-kamil-fi-duafa-al-rijal
  ids:
    openiti: 0845Maqrizi.MukhtasarKamil
  review:
    status: model-labelled
