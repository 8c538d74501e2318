- id: tuhfat-al-ikhwan-fi-al-halal-wa-al-haram-min-al-hayawan
  name:
    ar: تحفة الإخوان في الحلال والحرام من الحيوان
    en: Tuhfat al-Ikhwan fi al-Halal wa-l-Haram min al-Hayawan
    translit: Tuḥfat al-ikhwān fī al-ḥalāl wa-al-ḥarām min al-ḥayawān
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/345
      for:
        - name
        - author
    - work: idah
      at: 1/239
      for:
        - name
        - author
    - work: kahhala
      at: 12/3
      for:
        - name
        - author
    - work: tdv
      at: trabzoni-mehmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ithafat-al-saniyya-fi-al-ahadith-al-qudsiyya
  name:
    ar: الإتحافات السنية في الأحاديث القدسية لمحمد بن محمود الطربزوني
    en: al-Ithafat al-Saniyya fi al-Ahadith al-Qudsiyya li-Muhammad ibn Mahmud al-Tarabzuni
    translit: al-Itḥāfāt al-sanīyah fī al-aḥādīth al-qudsīyah li-Muḥammad ibn Maḥmūd al-Ṭarabzūnī
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/345
      for:
        - name
        - author
    - work: idah
      at: 1/13
      for:
        - name
        - author
    - work: kahhala
      at: 12/3
      for:
        - name
        - author
    - work: tdv
      at: trabzoni-mehmed
      for:
        - name
        - author
  review:
    status: model-labelled
