id: salah-al-din-dhihni
name:
  ar: صلاح الدين ذهني
  en: Salah al-Din Dhihni
  translit: Ṣalāḥ al-Dīn Dhihnī
died: 1372
prominence: 1
fields:
  - litterateur
regions:
  - egypt
ids:
  openiti: 1372SalahDinDhuhani
sources:
  - work: kahhala
    at: 5/23
    for:
      - name
      - died
  - work: openiti
    at: 1372SalahDinDhuhani
    for:
      - name
      - died
review:
  status: model-labelled
