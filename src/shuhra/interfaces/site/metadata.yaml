title: Shuhra
databases:
  shuhra:
    title: Tables and SQL
    description: The artifact's own tables, read-only. Filter and facet them, query them in SQL, or export them as CSV or JSON.
    tables:
      authors:
        title: Authors
        description: People, and catalogue headings that stand for one.
        label_column: name_ar
        facets: [review_status, century_ah, prominence]
        columns:
          id: &id The permanent id.
          name_ar: &name_ar The name in Arabic script.
          name_en: &name_en The name in Latin letters. An entry with no record has one only if its catalogue does.
          died_ah: The year of death AH, negative before the Hijra.
          died_qualifier: &qualifier About, after, before or century, when the year isn't exact.
          died_also_ah: A second attested year of death.
          living: 1 if living, 0 if dead, empty if unknown.
          century_ah: The century of death AH.
          prominence: &prominence How well known it is, from 1 to 5.
          in_catalog: &in_catalog 1 if the library's catalogue has it.
          shamela: The author's id in Shamela.
          openiti: &openiti The URI in OpenITI.
          wikidata: &wikidata The item in Wikidata.
          note: &note One sentence for readers.
          review_status: &review_status Model-labelled, unreviewed or reviewed. Empty for a catalogue entry with no record.
          reviewed_by: &reviewed_by Who checked the record.
          review_source: &review_source The work that it was checked against.
          source_file: &source_file The YAML file that holds the record.
          name_translit: &translit The name in ALA-LC romanization.
          born_ah: The year of birth AH, negative before the Hijra.
          born_qualifier: *qualifier
          born_also_ah: A second attested year of birth.
          school: The school of law.
          tradition: The tradition, only where nobody disputes it.
          viaf: The id in VIAF.
          lc: The Library of Congress's control number.
          tdv: The entry in the TDV İslâm Ansiklopedisi.
          placeholder: Set for a catalogue heading that is not a person, such as "various authors".
          theology: The school of theology, only where the references agree.
      books:
        title: Books
        description: Works. Each may have several editions.
        label_column: name_ar
        facets: [review_status, prominence, in_catalog]
        columns:
          id: *id
          name_ar: *name_ar
          name_en: *name_en
          author_id: The author. Empty for an anonymous or collective work.
          prominence: *prominence
          primary_hadith: 1 for a source collection of hadith, with its compiler's own chains.
          in_catalog: *in_catalog
          openiti: *openiti
          wikidata: *wikidata
          note: *note
          review_status: *review_status
          reviewed_by: *reviewed_by
          review_source: *review_source
          source_file: *source_file
          name_translit: *translit
          language: The language of the original, where it is not Arabic.
          attribution: Disputed or spurious, where it is doubted or denied that the author wrote it.
          attribution_note: Why the attribution is doubted.
          authorship: Anonymous or collective, for a book with no author.
          role: What the author did, where it was not plain writing.
      genres:
        title: Genres
        description: Subjects and kinds of book.
        label_column: name_ar
        columns:
          id: *id
          name_ar: *name_ar
          name_en: The name in English.
          name_translit: The Arabic name in Latin letters.
          prominence: *prominence
          in_catalog: 1 if the catalogue has a category that is this genre, or a book of it.
          nearest_id: The nearest genre with a category, where this one has none.
          note: *note
          review_status: *review_status
          reviewed_by: *reviewed_by
          review_source: *review_source
          source_file: *source_file
          parent_id: The wider genre that this one is part of.
          is_group: 1 for a named group, such as the six books.
      group_members:
        title: Members of groups
        description: The authors, books or genres in each named group.
        columns:
          group_id: The group.
          member_id: An author, a book or a genre.
          position: Its place in the usual order, from 1.
      names:
        title: Names
        description: Every name of every author, book and genre.
        label_column: text
        facets: [kind]
        columns:
          id: &row The row's number, which may change with each build.
          text: The name.
          kind: What kind of name it is, such as kunya or short-title.
          author_id: &an_author The author who bears the name, if it is an author's.
          book_id: &a_book The book that bears the name, if it is a book's.
          genre_id: &a_genre The genre that bears the name, if it is a genre's.
          language: The language of a translated title.
      editions:
        title: Editions
        description: The catalogue's books, one row an edition.
        label_column: label
        facets: [canonical, supplement]
        columns:
          catalog_id: &catalog_id Its id in the catalogue.
          book_id: The work that this is an edition of.
          position: Its place among the work's editions. The canonical one is first.
          label: &label The catalogue's own label.
          variant: &variant What tells it from the other editions.
          recension_ar: &recension_ar The transmitter of this version, in Arabic script.
          recension_en: &recension_en The transmitter of this version, in Latin letters.
          editor: The editor.
          publisher: The publisher.
          canonical: 1 for the edition to use. Empty where no record says.
          reason: Why it is the canonical edition.
          supplement: 1 if it holds a part of the work that the canonical edition lacks. Empty where no record says.
          category_id: The catalogue's category.
          size: The size of the text, as the catalogue gives it.
          shamela: The book's id in Shamela.
          place: &place The place of printing.
          year: &year The year of printing, AH unless it says CE, or both.
          volumes: &volumes The number of printed volumes.
      other_editions:
        title: Other editions
        description: Printed editions that the catalogue has no entry for.
        columns:
          book_id: The work that this is an edition of.
          position: Its place in the usual order, from 1.
          variant: *variant
          recension_ar: *recension_ar
          recension_en: *recension_en
          editor: The editor.
          publisher: The publisher.
          place: *place
          year: *year
          volumes: *volumes
          shamela: The book's id in Shamela.
      relations:
        title: Relations
        description: Commentaries, abridgements and other works that depend on an earlier one.
        facets: [kind]
        columns:
          book_id: The later book.
          kind: How it depends on the earlier one.
          base_id: The earlier book.
      book_genres:
        title: Genres of books
        description: The genres that each book belongs to.
        columns:
          book_id: The book.
          genre_id: One of its genres.
      book_authors:
        title: Co-authors
        description: A book's other authors, after its first.
        columns:
          book_id: The book.
          author_id: One of its authors.
      attributions:
        title: Attributions
        description: Other people under whose name a book circulates.
        columns:
          book_id: The book.
          author_id: Someone to whom it is attributed.
      held_within:
        title: Parts of held books
        description: Parts that the library holds only within a whole.
        columns:
          book_id: The part.
          catalog_id: An edition of the whole.
      teachers:
        title: Teachers
        description: The main people whom each author studied with.
        columns:
          student_id: The student.
          teacher_id: The teacher.
      schools:
        title: Schools
        description: The schools of law.
        columns:
          id: *id
          name_ar: *name_ar
          name_en: The name in English.
      traditions:
        title: Traditions
        description: The traditions that authors belong to.
        columns:
          id: *id
          name_ar: *name_ar
          name_en: The name in English.
      theologies:
        title: Theologies
        description: The schools of theology.
        columns:
          id: *id
          name_ar: *name_ar
          name_en: The name in English.
      fields:
        title: Fields
        description: What authors are known as, such as jurist or poet.
        columns:
          id: *id
          name_ar: *name_ar
          name_en: The name in English.
      author_fields:
        title: Fields of authors
        description: What each author is known as.
        columns:
          author_id: The author.
          field_id: One of their fields.
      regions:
        title: Regions
        description: The regions where authors worked.
        columns:
          id: *id
          name_ar: *name_ar
          name_en: The name in English.
          parent_id: The wider region that holds this one.
      author_regions:
        title: Regions of authors
        description: The narrowest regions where each author worked.
        columns:
          author_id: The author.
          region_id: A region where they worked.
      sources:
        title: Sources
        description: The works that each fact was compared with.
        columns:
          id: *row
          work: The source.
          at: The place in the source.
          field: The fact that was compared.
          author_id: The author, if the fact is an author's.
          book_id: The book, if the fact is a book's.
      source_statements:
        title: Where sources differ
        description: What a source says where it differs from the record.
        columns:
          id: *row
          work: The source.
          at: The place in the source.
          field: The fact that was compared.
          says: What the source gives.
          author_id: The author, if the fact is an author's.
          book_id: The book, if the fact is a book's.
      reference_works:
        title: Reference works
        description: The works that the records cite.
        columns:
          id: *id
          name_ar: *name_ar
          name_en: The name in English.
          author_ar: Its author, in Arabic script.
          author_en: Its author, in Latin letters.
          edition: The edition whose pages are cited.
          cited_by: How a place in it is given.
          note: *note
      shared_names:
        title: Shared names
        description: Names that several records claim, one row a bearer.
        label_column: name
        columns:
          id: *row
          name: The shared name.
          position: The bearer's place in the order to offer them.
          is_default: 1 for the bearer meant when nothing more is said.
          reason: Why the default is safe.
          author_id: *an_author
          book_id: *a_book
          genre_id: *a_genre
      catalog_authors:
        title: The catalogue's authors
        description: The catalogue's entries for authors, and whom each stands for.
        label_column: label
        columns:
          catalog_id: *catalog_id
          author_id: The author that the entry stands for.
          label: *label
      edition_authors:
        title: Authors of editions
        description: Everyone whom the catalogue credits with an edition.
        columns:
          edition_id: The edition.
          author_id: One of its authors.
      categories:
        title: The catalogue's categories
        description: The catalogue's categories, and the genre of each.
        label_column: label
        columns:
          catalog_id: *catalog_id
          genre_id: The genre that the category stands for.
          label: *label
      redirects:
        title: Redirects
        description: Former ids, and those of catalogue entries that now have a record.
        columns:
          former_id: An id that still resolves.
          id: The id that it stands for.
      honorifics:
        title: Honorifics
        description: Titles, blessings and other words that stand beside a name.
        label_column: text
        facets: [kind]
        columns:
          id: *row
          text: The word or phrase.
          kind: Its job in a query.
          translates: The Arabic word that it translates.
      fold_vectors:
        title: Folding examples
        description: Test vectors for a port of the folding rules.
        columns:
          text: A text.
          folded: What it folds to.
      meta:
        title: About the artifact
        description: The versions, the content hash and the catalogue of this artifact.
        columns:
          key: The name of the fact.
          value: Its value.
      search_parts: &private
        hidden: true
        allow: false
      # Only older artifacts have these two.
      search_entries: *private
      search_postings: *private
