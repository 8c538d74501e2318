- id: ikhtiyarat-shaykh-al-islam-ibn-taymiyya-lada-mutarjimihi
  name:
    ar: اختيارات شيخ الإسلام ابن تيمية لدى مترجميه
    en: Ikhtiyarat Shaykh al-Islam Ibn Taymiyya lada Mutarjimihi
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 147675
      editor: سليمان بن عبد الله العمير وجديع بن محمد الجديع
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
  review:
    status: model-labelled

- id: al-ikhtiyarat-al-fiqhiyya-li-shaykh-al-islam-ibn-taymiyya-lada-talamidhihi
  name:
    ar: الاختيارات الفقهية لشيخ الإسلام ابن تيمية لدى تلاميذه
    en: al-Ikhtiyarat al-Fiqhiyya li-Shaykh al-Islam Ibn Taymiyya lada Talamidhihi
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 132619
      editor: سليمان بن عبد الله العمير وجديع بن محمد الجديع
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      volumes: 2
  review:
    status: model-labelled
