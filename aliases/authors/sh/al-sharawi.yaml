id: al-sharawi
name:
  ar: محمد متولي الشعراوي
  en: Muhammad Mutawalli al-Sha'rawi
  translit: Muḥammad Mutawallī al-Shaʻrāwī
born: 1329
died: 1419
prominence: 4
tradition: sunni
fields:
  - exegete
  - preacher
regions:
  - egypt
aliases:
  known-as:
    - الشعراوي
    - متولي الشعراوي
  nisba:
    - الشعراوي
ids:
  shamela: 17
note: Egyptian preacher known for his televised commentary on the Qur'an.
disagreements:
  - about: died
    shamela: 17
    reason: He died in June 1998, which fell in Safar 1419.
review:
  status: model-labelled
