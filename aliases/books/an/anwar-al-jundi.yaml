- id: al-sunna-al-nabawiyya-fi-muwajahat-shubuhat-al-istishraq
  name:
    ar: السنة النبوية في مواجهة شبهات الاستشراق
    en: al-Sunna al-Nabawiyya fi Muwajahat Shubuhat al-Istishraq
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 26697
      editor: عبد الله بن إبراهيم الأنصاري
      publisher: المكتبة العصرية
      place: صيدا
  review:
    status: model-labelled

- id: al-maarik-al-adabiyya
  name:
    ar: المعارك الأدبية
    en: al-Ma'arik al-Adabiyya
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 11546
      publisher: مكتبة الأنجلو المصرية
      year: 1983 CE
      volumes: 1
  review:
    status: model-labelled

- id: tarikh-al-ghazw-al-fikri
  name:
    ar: تاريخ الغزو الفكري والتعريب خلال مرحلة ما بين الحربين العالميتين
    en: Tarikh al-Ghazw al-Fikri
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 148530
      publisher: دار الاعتصام
  review:
    status: model-labelled
