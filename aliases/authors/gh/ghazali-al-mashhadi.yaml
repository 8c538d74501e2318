id: ghazali-al-mashhadi
name:
  ar: غزالي المشهدي
  en: Ghazali al-Mashhadi
  translit: Ghazālī al-Mashhadī
died: 980
prominence: 2
fields:
  - poet
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_306066767
    for:
      - name
review:
  status: model-labelled
