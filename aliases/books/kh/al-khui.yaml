- id: mujam-rijal-al-hadith
  name:
    ar: معجم رجال الحديث
    en: Mu'jam Rijal al-Hadith
    translit: Muʻjam rijāl al-ḥadīth
  genres:
    - biography
  prominence: 3
  review:
    status: model-labelled

- id: al-bayan-fi-tafsir-al-quran-al-khui
  name:
    ar: البيان في تفسير القرآن
    en: al-Bayan fi Tafsir al-Qur'an
    translit: al-Bayān fī tafsīr al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    english-title:
      - The Prolegomena to the Qur'an
  review:
    status: model-labelled

- id: minhaj-al-salihin-al-khui
  name:
    ar: منهاج الصالحين
    en: Minhaj al-Salihin
    translit: Minhāj al-ṣāliḥīn
  genres:
    - jafari-fiqh
  prominence: 3
  note: A manual first written by Muhsin al-Hakim, which al-Khu'i and later jurists each reissued with their own rulings.
  review:
    status: model-labelled

- id: mabani-takmilat-al-minhaj
  name:
    ar: مباني تكملة المنهاج
    en: Mabani Takmilat al-Minhaj
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled
