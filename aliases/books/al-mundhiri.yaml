- id: al-targhib-wa-al-tarhib
  name:
    ar: الترغيب والترهيب
    en: al-Targhib wa al-Tarhib
  genres:
    - hadith-collections
    - piety
  prominence: 4
  aliases:
    full-title:
      - الترغيب والترهيب من الحديث الشريف
  editions:
    - shamela: 13223
      editor: مصطفى عمارة
      canonical: true
      reason: Amara's annotated edition, the fullest text among the rows.
    - shamela: 6847
      publisher: العلمية
  review:
    status: model-labelled

- id: mukhtasar-sahih-muslim-al-mundhiri
  name:
    ar: مختصر صحيح مسلم
    en: Mukhtasar Sahih Muslim
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    english-title:
      - Summarized Sahih Muslim
  editions:
    - shamela: 17616
  relations:
    abridgement-of:
      - sahih-muslim
  review:
    status: model-labelled

- id: mukhtasar-sunan-abi-dawud
  name:
    ar: مختصر سنن أبي داود
    en: Mukhtasar Sunan Abi Dawud
  genres:
    - hadith-collections
  prominence: 3
  editions:
    - shamela: 20944
  relations:
    abridgement-of:
      - sunan-abi-dawud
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
  review:
    status: model-labelled
