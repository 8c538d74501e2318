- id: al-ayat-al-quraniyya-al-warida-fi-al-radd-ala-al-bida-al-mutaqabila
  name:
    ar: الآيات القرآنية الواردة في الرد على البدع المتقابلة دراسة عقدية
    en: al-Ayat al-Qur'aniyya al-Warida fi al-Radd ala al-Bida al-Mutaqabila
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 147315
  review:
    status: model-labelled

- id: manhaj-al-shaykh-abd-al-razzaq-afifi
  name:
    ar: منهج الشيخ عبد الرزاق عفيفي وجهوده في تقرير العقيدة والرد على المخالفين
    en: Manhaj al-Shaykh Abd al-Razzaq Afifi
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 14254
      year: 1431
  review:
    status: model-labelled
