id: khushhal-khan-khatak
name:
  ar: خوشحال خان ختك
  en: Khushhal Khan Khatak
  translit: Khūshḥāl Khān Khatak
died: 1100
prominence: 3
fields:
  - poet
regions:
  - south-asia
ids:
  viaf: "69921853"
  tdv: hushal-han-hatak
sources:
  - work: tdv
    at: hushal-han-hatak
    for:
      - died
review:
  status: model-labelled
