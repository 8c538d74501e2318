- id: sahih-muslim
  name:
    ar: صحيح مسلم
    en: Sahih Muslim
    translit: Ṣaḥīḥ Muslim
  genres:
    - hadith-collections
  prominence: 5
  primary_hadith: true
  aliases:
    short-title:
      - المسند الصحيح
    full-title:
      - المسند الصحيح المختصر بنقل العدل عن العدل إلى رسول الله
    popular-name:
      - مسلم
      - مسلم شريف
    english-gloss:
      - The Authentic Collection of Muslim
  translations:
    - language: tr
      title: Sahîh-i Müslim
    - language: ru
      title: Сахих Муслима
    - language: ur
      title: مسلم شریف
  editions:
    - shamela: 1727
      editor: محمد فؤاد عبد الباقي
      publisher: مطبعة عيسى البابي الحلبي
      place: القاهرة
      year: 1374/1955
      volumes: 5
      canonical: true
      reason: Abd al-Baqi's edition, whose hadith numbers are usually cited.
    - shamela: 711
      publisher: دار الطباعة العامرة
      year: 1334
      volumes: 8
  ids:
    openiti: 0261Muslim.Sahih
  sources:
    - work: ibn-al-nadim
      at: "286"
      for:
        - author
    - work: fihrist
      at: work_3957
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tamyiz-muslim
  name:
    ar: التمييز
    en: al-Tamyiz
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 6048
      editor: محمد مصطفى الأعظمي
      publisher: مكتبة الكوثر
      year: 1410
  ids:
    openiti: 0261Muslim.Tamyiz
  sources:
    - work: kashf
      at: 1/485
      for:
        - name
        - author
    - work: kahhala
      at: 12/232
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kuna-wa-al-asma-muslim
  name:
    ar: الكنى والأسماء
    en: al-Kuna wa-l-Asma
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 7340
      editor: عبد الرحيم محمد أحمد القشقري
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1404/1984
      volumes: 2
  ids:
    openiti: 0261Muslim.KunaWaAsma
  sources:
    - work: kahhala
      at: 12/232
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-munfaridat-wa-al-wuhdan
  name:
    ar: المنفردات والوحدان
    en: al-Munfaridat wa-l-Wuhdan
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5837
      editor: عبد الغفار سليمان البنداري والسعيد بن بسيوني زغلول
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1408/1988
  ids:
    openiti: 0261Muslim.Munfaridat
  sources:
    - work: openiti
      at: 0261Muslim.Munfaridat
      for:
        - author
    - work: shamela
      at: "5837"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awham-al-muhaddithin-li-muslim-ibn-al-hajjaj
  name:
    ar: أوهام المحدثين لمسلم بن الحجاج
    en: Awham al-Muhaddithin li-Muslim ibn al-Hajjaj
    translit: Awhām al-muḥaddithīn li-Muslim ibn al-Ḥajjāj
  genres:
    - hadith-defects
  prominence: 1
  sources:
    - work: kashf
      at: 1/202
      for:
        - name
        - author
    - work: hadiyya
      at: 2/431
      for:
        - name
        - author
    - work: kahhala
      at: 12/232
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-intifa-bi-julud-al-siba
  name:
    ar: الانتفاع بجلود السباع
    en: al-Intifa bi-Julud al-Siba
    translit: al-Intifāʻ bi-julūd al-sibāʻ
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kashf
      at: 2/1399
      for:
        - name
        - author
    - work: hadiyya
      at: 2/432
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-musnad-al-kabir-ala-al-rijal
  name:
    ar: المسند الكبير على الرجال
    en: al-Musnad al-Kabir ala al-Rijal
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/432
      for:
        - name
        - author
    - work: tdv
      at: muslim-b-haccac
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-tabiin-muslim-ibn-al-hajjaj
  name:
    ar: طبقات التابعين لمسلم بن الحجاج
    en: Tabaqat al-Tabi'in li-Muslim ibn al-Hajjaj
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 12/232
      for:
        - name
        - author
  review:
    status: model-labelled
