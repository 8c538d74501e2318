- id: al-targhib-wa-al-tarhib
  name:
    ar: الترغيب والترهيب
    en: al-Targhib wa al-Tarhib
    translit: al-Targhīb wa-al-tarhīb
  genres:
    - hadith-collections
    - piety
  prominence: 4
  aliases:
    full-title:
      - الترغيب والترهيب من الحديث الشريف
    english-gloss:
      - Encouragement and Warning
      - Exhortation and Admonition
  translations:
    - language: tr
      title: "Hadislerle İslâm: Tergîb ve Terhîb"
  editions:
    - shamela: 13223
      editor: مصطفى عمارة
      canonical: true
      reason: Amara's annotated edition, the fullest text among the rows.
    - shamela: 6847
      publisher: العلمية
  ids:
    openiti: 0656IbnCabdQawiMundhiri.TarghibWaTarhib
  review:
    status: model-labelled

- id: mukhtasar-sahih-muslim-al-mundhiri
  name:
    ar: مختصر صحيح مسلم
    en: Mukhtasar Sahih Muslim
    translit: Mukhtaṣar Ṣaḥīḥ Muslim
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    english-title:
      - Summarized Sahih Muslim
  translations:
    - language: id
      title: Ringkasan Shahih Muslim
  editions:
    - shamela: 17616
      editor: الألباني
  relations:
    abridgement-of:
      - sahih-muslim
  ids:
    openiti: 0656IbnCabdQawiMundhiri.MukhtasarSahihMuslim
  review:
    status: model-labelled

- id: mukhtasar-sunan-abi-dawud
  name:
    ar: مختصر سنن أبي داود
    en: Mukhtasar Sunan Abi Dawud
    translit: Mukhtaṣar Sunan Abī Dāwūd
  genres:
    - hadith-collections
  prominence: 3
  editions:
    - shamela: 20944
      editor: حلاق
  relations:
    abridgement-of:
      - sunan-abi-dawud
  ids:
    openiti: 0656IbnCabdQawiMundhiri.MukhtasarSunanAbiDawud
  review:
    status: model-labelled

- id: al-takmila-li-wafayat-al-naqala
  name:
    ar: التكملة لوفيات النقلة
    en: al-Takmila li-Wafayat al-Naqala
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 159
  ids:
    openiti: 0656IbnCabdQawiMundhiri.TakmilaLiWafayatNaqala
  review:
    status: model-labelled

- id: juz-hadith-al-mutabayiayn-bi-al-khiyar
  name:
    ar: جزء حديث المتبايعين بالخيار
    en: Juz Hadith al-Mutabayi'ayn bi-l-Khiyar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29464
      editor: مشعل بن باني الجبرين المطيري
  ids:
    openiti: 0656IbnCabdQawiMundhiri.HadithMutabayicinBiKhiyar
  review:
    status: model-labelled

- id: juz-fihi-dhikr-hal-ikrima
  name:
    ar: جزء فيه ذكر حال عكرمة مولى عبد الله بن عباس وما قيل فيه
    en: Juz fihi Dhikr Hal Ikrima
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 17794
  ids:
    openiti: 0656IbnCabdQawiMundhiri.JuzFiCikrima
  review:
    status: model-labelled

- id: jawab-al-hafiz-al-mundhiri-an-asila-fi-al-jarh-wa-al-tadil
  name:
    ar: جواب الحافظ المنذري عن أسئلة في الجرح والتعديل
    en: Jawab al-Hafiz al-Mundhiri an As'ila fi al-Jarh wa-l-Ta'dil
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 9863
      editor: عبد الفتاح أبو غدة
  ids:
    openiti: 0656IbnCabdQawiMundhiri.JawabFiJarhWaTacdil
  review:
    status: model-labelled
