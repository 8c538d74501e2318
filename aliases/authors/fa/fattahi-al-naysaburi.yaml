id: fattahi-al-naysaburi
name:
  ar: فتاحي النيسابوري
  en: Fattahi al-Naysaburi
died: 852
prominence: 2
regions:
  - khurasan
ids:
  viaf: "71533966"
  tdv: fettahi
sources:
  - work: hadiyya
    at: 2/528
    for:
      - name
      - died
  - work: tdv
    at: fettahi
    for:
      - died
review:
  status: model-labelled
