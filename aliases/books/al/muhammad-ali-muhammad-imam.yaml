- id: ahla-al-kalam-fi-munajat-dhi-al-jalal-wa-al-ikram
  name:
    ar: أحلى الكلام في مناجاة ذي الجلال والإكرام
    en: Ahla al-Kalam fi Munajat Dhi al-Jalal wa-l-Ikram
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 34562
      publisher: مطبعة السلام
      place: ميت غمر
      year: 2007 CE
  review:
    status: model-labelled

- id: al-anwar-al-numaniyya-fi-al-dawa-al-rabbaniyya
  name:
    ar: الأنوار النعمانية في الدعوة الربانية
    en: al-Anwar al-Nu'maniyya fi al-Da'wa-l-Rabbaniyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 21011
      publisher: مطبعة السلام
      place: ميت غمر
      year: 2011 CE
  review:
    status: model-labelled

- id: al-haqq-al-mubin-fi-marifat-al-malaika-al-muqarrabin
  name:
    ar: الحق المبين في معرفة الملائكة المقربين
    en: al-Haqq al-Mubin fi Ma'rifat al-Mala'ika al-Muqarrabin
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37346
      publisher: مطبعة السلام
      place: ميت غمر
      year: 2007 CE
  review:
    status: model-labelled

- id: al-yaqin-fi-marifat-rabb-al-alamin
  name:
    ar: اليقين في معرفة رب العالمين
    en: al-Yaqin fi Ma'rifat Rabb al-Alamin
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36615
      publisher: مطبعة السلام
      place: ميت غمر
      year: 2005 CE
  review:
    status: model-labelled

- id: salah-al-buyut
  name:
    ar: صلاح البيوت
    en: Salah al-Buyut
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 37831
      publisher: مطبعة السلام
      place: ميت غمر
      year: 2009 CE
  review:
    status: model-labelled

- id: kalimat-mudia-fi-al-dawa-ila-allah
  name:
    ar: كلمات مضيئة في الدعوة إلى الله
    en: Kalimat Mudi'a fi al-Da'wa ila Allah
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 37558
      publisher: مطبعة السلام
      place: ميت غمر
      year: 2005 CE
  review:
    status: model-labelled

- id: min-rawai-abi-al-hasan-al-nadwi
  name:
    ar: من روائع أبي الحسن الندوي في الدعوة إلى الله
    en: Min Rawa'i Abi al-Hasan al-Nadwi
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 37162
      publisher: مطبعة السلام
      place: ميت غمر
      year: 2005 CE
  review:
    status: model-labelled
