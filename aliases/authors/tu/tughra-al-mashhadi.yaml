id: tughra-al-mashhadi
name:
  ar: طغرا المشهدي
  en: Tughra al-Mashhadi
died: about 1078
prominence: 2
fields:
  - poet
  - litterateur
regions:
  - iran
  - south-asia
ids:
  tdv: tugra-yi-meshedi
sources:
  - work: tdv
    at: tugra-yi-meshedi
    for:
      - name
review:
  status: model-labelled
